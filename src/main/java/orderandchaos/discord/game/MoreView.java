package orderandchaos.discord.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.grid.RulesButton;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Refusals;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Refusal;
import orderandchaos.play.action.Undos;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Leg;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** The private answer to a board's ⋯. Each control stands beside what it costs, so pressing it is the confirmation. */
record MoreView(Wording words, Game game, long userId) {
    /** Someone who is not playing can still read the rules. */
    static View refused(Wording words, Refusal refusal) {
        return refusal == Refusal.Because.NOT_A_PLAYER
                ? View.note(words.of("refusal.not_a_player"), RulesButton.of(words))
                : Refusals.view(words, refusal);
    }

    View all() {
        List<MessageTopLevelComponent> parts = new ArrayList<>();
        if (offersHint()) {
            parts.add(Section.of(
                    Button.secondary(
                            ComponentId.write(BoardView.HINT, "confirm", game.id(), game.revision()),
                            words.of("button.hint")),
                    TextDisplay.of(words.of("more.hint") + costOfHelp())));
        }
        undo().ifPresent(button -> parts.add(Section.of(
                button,
                TextDisplay.of(
                        words.of(game.kind().isBetweenPeople() ? "more.ask_undo" : "more.undo") + costOfHelp()))));
        // Leaving such a match changes nothing, and the board has Finish for it.
        if (game.matchOutcome().isEmpty()
                && !(game.setup().isMatch() && game.board().outcome() == Outcome.BLOCKED)) {
            parts.add(leave());
        }
        parts.add(ActionRow.of(RulesButton.of(words)));
        return View.of(parts);
    }

    /** Another undo stays one tap away. */
    View afterUndo() {
        if (game.kind().isBetweenPeople()) {
            return View.note(words.of("confirm.undo_asked"));
        }
        return View.note(words.of("confirm.undone"), undo().stream().toArray(Button[]::new));
    }

    private boolean offersHint() {
        return !game.kind().isBetweenPeople() && game.awaits(userId) && !game.isSafeFromAi();
    }

    private Optional<Button> undo() {
        return Undos.objectionTo(game, userId).isPresent()
                ? Optional.empty()
                : Optional.of(Button.secondary(
                        ComponentId.write(Confirmations.FEATURE, "undo", game.id(), game.revision()),
                        words.of("button.undo")));
    }

    private String costOfHelp() {
        return game.helpNeedsConsent()
                ? "\n" + words.of(game.kind() == GameKind.LADDER ? "more.no_pass" : "more.assisted")
                : "";
    }

    private Section leave() {
        if (!game.isUnderWay()) {
            boolean dodging = game.setup().abortBarsQueue() && game.lineup().seats(userId, Side.CHAOS);
            return leave("abort", words.of(dodging ? "confirm.abort_as_chaos" : "confirm.abort"));
        }
        if (game.kind() == GameKind.PASS_AND_PLAY) {
            return leave("resign", words.of("confirm.resign_alone", words.side(game.mover())));
        }
        if (!game.setup().isMatch()) {
            return leave("resign", words.of("confirm.resign"));
        }
        boolean first = game.setup().leg() instanceof Leg.First;
        return leave("resign", words.of(first ? "match.confirm_resign_first" : "match.confirm_resign_second"));
    }

    private Section leave(String action, String cost) {
        return Section.of(
                Button.danger(
                        ComponentId.write(Confirmations.FEATURE, action, game.id()), words.of("button." + action)),
                TextDisplay.of(cost));
    }
}
