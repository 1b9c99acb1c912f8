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
import orderandchaos.play.message.MessageRef;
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
                        .map(hidden -> hidden ? Audience.PRIVATE : Audience.PUBLIC)
                        .orElseGet(() -> byDefault(call)));
    }

    @Override
    public String feature() {
        return BoardView.LADDER;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        switch (id.action()) {
            case "play" -> start(press, rung(id.text(1)), Audience.of(id.integer(0)));
            case "replay" -> start(press, rung(press.value()), Audience.of(id.integer(0)));
            case "show" -> show(press, press.message().hidden() ? asBefore(press) : byDefault(press));
            case "after" -> {
                // Anyone can press a public board's button, and an onlooker has a climb of their own.
                if (id.number(0) == press.userId()) {
                    start(press, rung(id.text(1)), press.message().hidden() ? asBefore(press) : Audience.PUBLIC);
                } else {
                    show(press, byDefault(press));
                }
            }
            default -> throw new ComponentId.UnknownException();
        }
    }

    /** Whoever has asked to play the AI in private is not announced either. */
    private Audience byDefault(Call call) {
        return players.preferences(call.userId()).ai().hidden() ? Audience.PRIVATE : Audience.PASS_ONLY;
    }

    /** A private board leads on to another of its kind. */
    private Audience asBefore(Call call) {
        return climbs.wasAnnounced(call.userId()) ? Audience.PASS_ONLY : Audience.PRIVATE;
    }

    private void show(Call call, Audience audience) {
        call.tell(new LadderView(call.words(), climbs.of(call.userId()), audience).view());
    }

    /** The board is a new message beside the clicked one. A private one needs no permission. */
    private void start(Press press, Rung rung, Audience audience) {
        press.reply().defer();
        MessageRef board = press.message().next(audience != Audience.PUBLIC);
        Runnable start = () -> press.onSuccess(
                audience == Audience.PASS_ONLY && couldPlayInPublic(press)
                        ? climbs.startAnnounced(press.person(), rung, board)
                        : climbs.start(press.person(), rung, board),
                game -> boards.changed(game.id()));
        if (audience == Audience.PUBLIC) {
            press.ifPermitted(start);
        } else {
            start.run();
        }
    }

    private static boolean couldPlayInPublic(Call call) {
        return call.missingPermission().isEmpty() && call.missingAudience().isEmpty();
    }

    private static Rung rung(String number) {
        return Rung.ALL.stream()
                .filter(rung -> Integer.toString(rung.number()).equals(number))
                .findFirst()
                .orElseThrow(ComponentId.UnknownException::new);
    }
}
