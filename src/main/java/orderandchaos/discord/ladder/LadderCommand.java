package orderandchaos.discord.ladder;

import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.engine.Rung;
import orderandchaos.play.ladder.Climbs;
import orderandchaos.play.player.Players;

/** {@code /ladder}, and the controls that start a match on it. */
public record LadderCommand(Climbs climbs, Players players, Boards boards) implements Command, Controls {
    @Override
    public SlashCommandData definition() {
        return Command.named("ladder").addOptions(Command.option("ladder", "private", OptionType.BOOLEAN));
    }

    @Override
    public void run(Invocation call) {
        show(
                call,
                call.flag("private")
                        .orElseGet(() -> players.preferences(call.userId()).ai().hidden()));
    }

    @Override
    public String feature() {
        return BoardView.LADDER;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        switch (id.action()) {
            case "play" -> start(press, rung(id.text(1)), id.integer(0) == 1);
            case "replay" -> start(press, rung(press.value()), id.integer(0) == 1);
            case "show" -> show(press, press.message().hidden());
            case "after" -> {
                // Anyone can press a public board's button, and an onlooker has a climb of their own.
                if (id.number(0) == press.userId()) {
                    start(press, rung(id.text(1)), press.message().hidden());
                } else {
                    show(press, false);
                }
            }
            default -> throw new ComponentId.UnknownException();
        }
    }

    private void show(Call call, boolean hidden) {
        call.tell(new LadderView(call.words(), climbs.of(call.userId()), hidden).view());
    }

    /** The board is a new message beside the clicked one. A private one needs no permission. */
    private void start(Press press, Rung rung, boolean hidden) {
        press.reply().defer();
        press.missingPermission()
                .filter(any -> !hidden)
                .ifPresentOrElse(
                        press::tell,
                        () -> press.onSuccess(
                                climbs.start(
                                        press.person(), rung, press.message().next(hidden)),
                                game -> boards.changed(game.id())));
    }

    private static Rung rung(String number) {
        return Rung.ALL.stream()
                .filter(rung -> Integer.toString(rung.number()).equals(number))
                .findFirst()
                .orElseThrow(ComponentId.UnknownException::new);
    }
}
