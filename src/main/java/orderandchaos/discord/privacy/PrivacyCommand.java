package orderandchaos.discord.privacy;

import java.util.concurrent.Executor;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.export.Download;
import orderandchaos.discord.export.ExportFile;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.lobby.OfferMessages;
import orderandchaos.discord.text.Contacts;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.privacy.Erasures;
import orderandchaos.play.privacy.Exports;

/** {@code /privacy}: what is stored, an export of it, and "forget me". Every button acts on whoever presses it. */
public record PrivacyCommand(
        Exports exports, Erasures erasures, Boards boards, OfferMessages offers, Executor exporter, Contacts contacts)
        implements Command, Controls {
    private static final String NAME = "privacy";

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME);
    }

    @Override
    public void run(Invocation call) {
        call.tell(panel(call.words()));
    }

    @Override
    public String feature() {
        return NAME;
    }

    @Override
    public void press(Press press) {
        switch (press.id().action()) {
            case "panel" -> press.replace(panel(press.words()));
            case "export" -> export(press);
            case "ask" ->
                press.onSuccess(
                        erasures.gamesAtStake(press.userId()), games -> press.replace(question(press.words(), games)));
            case "forget" ->
                press.onSuccess(erasures.forget(press.userId()), resigned -> {
                    press.replace(View.note(press.words().of("privacy.forgotten")));
                    resigned.forEach(game -> boards.changed(game.id()));
                    offers.redrawDue();
                });
            default -> throw new ComponentId.UnknownException();
        }
    }

    private void export(Press press) {
        Download download = new Download(press, "privacy.exported");
        download.start(exporter, () -> exports.write(press.userId(), new ExportFile(Message.MAX_FILE_SIZE, download)));
    }

    private View panel(Wording words) {
        return View.of(
                Container.of(TextDisplay.of(contacts.after(words.of("privacy.stored"), words))),
                ActionRow.of(
                        Button.secondary(ComponentId.write(NAME, "export"), words.of("privacy.export")),
                        Button.danger(ComponentId.write(NAME, "ask"), words.of("privacy.forget"))));
    }

    /** Cancel takes the place of the button that led here, so a double tap erases nothing. */
    private static View question(Wording words, int liveGames) {
        return View.note(
                words.of("privacy.question") + (liveGames == 0 ? "" : "\n" + words.of("privacy.live_games", liveGames)),
                Button.danger(ComponentId.write(NAME, "forget"), words.of("privacy.confirm")),
                Button.secondary(ComponentId.write(NAME, "panel"), words.of("button.cancel")));
    }
}
