package orderandchaos.discord.standings;

import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.leaderboard.Leaderboard;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.leaderboard.Leaderboards.LeaderboardPage;
import orderandchaos.play.leaderboard.Period;

/** {@code /leaderboard} and its controls. The message follows whoever asked; anyone else gets a private one. */
public record LeaderboardCommand(Leaderboards leaderboards) implements Command, Controls {
    private static final String NAME = "leaderboard";

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME)
                .addOptions(
                        Choices.option(NAME, "board", "leaderboard.title", Leaderboard.class),
                        Choices.option(NAME, "period", "period", Period.class));
    }

    @Override
    public void run(Invocation call) {
        Optional<Leaderboard> board = call.choice("board", Leaderboard.class);
        Optional<Period> period = call.choice("period", Period.class);
        LeaderboardPage page = board.isEmpty() && period.isEmpty()
                ? leaderboards.opening(call.userId(), call.place().serverId())
                : page(call, board.orElse(Leaderboard.WINS), period.orElse(Period.ALL), 0);
        call.reply().sendOrLog(view(call.sharedWords(), call, page, false).view(), false);
        Period asked = period.orElse(Period.ALL);
        if (asked != Period.ALL && !page.board().hasPeriods()) {
            call.tell(call.words().of("leaderboard.no_periods"));
        } else if (asked != page.period()) {
            call.tell(call.words().of("leaderboard.no_season"));
        }
        tellHiddenPlace(call, page, false);
    }

    @Override
    public String feature() {
        return LeaderboardView.FEATURE;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        LeaderboardPage page = switch (id.action()) {
            case "board" -> page(press, press.value(Leaderboard.class), id.constant(1, Period.class), 0);
            case "period" -> page(press, id.constant(1, Leaderboard.class), press.value(Period.class), 0);
            case "switch" -> page(press, id.constant(1, Leaderboard.class), id.constant(2, Period.class), 0);
            case "page" -> page(press, id.constant(1, Leaderboard.class), id.constant(2, Period.class), id.integer(3));
            default -> throw new ComponentId.UnknownException();
        };
        if (id.number(0) == press.userId()) {
            boolean hidden = press.message().hidden();
            press.replace(view(Wording.in(press.message().language()), press, page, hidden)
                    .view());
            if (!id.action().equals("page")) {
                tellHiddenPlace(press, page, hidden);
            }
        } else {
            press.tell(view(press.words(), press, page, true).view());
        }
    }

    /** Gives privately the place that the message leaves out. */
    private static void tellHiddenPlace(Call call, LeaderboardPage page, boolean hidden) {
        view(call.words(), call, page, hidden).hiddenPlace().ifPresent(call::tell);
    }

    private LeaderboardPage page(Call call, Leaderboard board, Period period, int number) {
        return leaderboards.page(call.userId(), call.place().serverId(), board, period, number);
    }

    private static LeaderboardView view(Wording words, Call call, LeaderboardPage page, boolean hidden) {
        return new LeaderboardView(
                words,
                page,
                call.userId(),
                call.place(),
                !hidden && !call.place().isBotDm());
    }
}
