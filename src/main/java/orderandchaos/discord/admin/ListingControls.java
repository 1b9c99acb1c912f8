package orderandchaos.discord.admin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.admin.AdminPanel.AdminPage;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.leaderboard.Leaderboard;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.leaderboard.Leaderboards.LeaderboardPage;
import orderandchaos.play.leaderboard.Period;
import orderandchaos.play.player.Player;
import orderandchaos.play.standings.Listings;

/**
 * The page of {@code /admin} that takes players off the server's leaderboards and puts them back. They are chosen from a
 * leaderboard and not from the members, since they may have left. Its ids hold the leaderboard and the page.
 */
public record ListingControls(Listings listings, Leaderboards leaderboards) implements Controls {
    private static final String FEATURE = "listing";

    static String opening() {
        return ComponentId.write(FEATURE, "page", Leaderboard.WINS, 0);
    }

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        press.onSuccess(AdminPanel.managedServer(press), serverId -> press.replace(act(press, serverId)));
    }

    private View act(Press press, long serverId) {
        Leaderboard board = press.id().constant(0, Leaderboard.class);
        int page = Math.max(0, press.id().integer(1));
        return switch (press.id().action()) {
            case "page" -> view(press, board, page);
            case "board" -> view(press, press.value(Leaderboard.class), 0);
            case "off" ->
                view(
                        press,
                        board,
                        page,
                        news(press.words(), "listing.taken_off", listings.takeOff(serverId, press.number())));
            case "back" ->
                view(
                        press,
                        board,
                        page,
                        news(press.words(), "listing.is_back", listings.putBack(serverId, press.number())));
            default -> throw new ComponentId.UnknownException();
        };
    }

    private static String news(Wording words, String key, Optional<Player> changed) {
        return changed.map(player -> words.of(key, Names.bold(Names.of(words, player))))
                .orElseGet(() -> words.of("listing.unchanged"));
    }

    /** One pair of buttons turns the pages of both lists. */
    private View view(Press press, Leaderboard board, int page, String... news) {
        if (board.isGlobal()) {
            throw new ComponentId.UnknownException();
        }
        Wording words = press.words();
        long serverId = press.place().serverId();
        int width = SelectMenu.OPTIONS_MAX_AMOUNT;
        LeaderboardPage listed = leaderboards.page(press.userId(), serverId, board, Period.ALL, page);
        List<Player> off = listings.takenOff(serverId, (long) page * width, width + 1);

        List<MessageTopLevelComponent> parts = new ArrayList<>();
        Stream.of(news).map(TextDisplay::of).forEach(parts::add);
        parts.add(TextDisplay.of(words.of("listing.about")));
        parts.add(ActionRow.of(boardMenu(words, board)));
        List<SelectOption> lines = listed.lines().stream()
                .map(line ->
                        option(words.of("listing.player", line.place(), Names.of(words, line.player())), line.player()))
                .toList();
        parts.add(
                lines.isEmpty()
                        ? TextDisplay.of(words.of("listing.nobody"))
                        : menu(ComponentId.write(FEATURE, "off", board, page), words.of("listing.take_off"), lines));
        if (!off.isEmpty()) {
            // The number keeps a label from being blank, which a name can be.
            List<SelectOption> names = IntStream.range(0, Math.min(width, off.size()))
                    .mapToObj(index -> option(
                            words.of("listing.player", page * width + index + 1, Names.of(words, off.get(index))),
                            off.get(index)))
                    .toList();
            parts.add(menu(ComponentId.write(FEATURE, "back", board, page), words.of("listing.put_back"), names));
        }
        List<Button> buttons =
                new ArrayList<>(List.of(AdminPanel.buttonTo(AdminPage.CORRECTIONS, words.of("admin.back"))));
        if (page > 0) {
            buttons.add(Button.secondary(
                    ComponentId.write(FEATURE, "page", board, page - 1), words.of("leaderboard.previous")));
        }
        if (page + 1 < listed.pages() || off.size() > width) {
            buttons.add(Button.secondary(
                    ComponentId.write(FEATURE, "page", board, page + 1), words.of("leaderboard.next")));
        }
        parts.add(ActionRow.of(buttons));
        return View.of(parts);
    }

    private static StringSelectMenu boardMenu(Wording words, Leaderboard shown) {
        StringSelectMenu.Builder menu = StringSelectMenu.create(ComponentId.write(FEATURE, "board", shown, 0));
        Stream.of(Leaderboard.values())
                .filter(board -> !board.isGlobal())
                .forEach(board -> menu.addOption(words.of("leaderboard.title", board), Choices.value(board)));
        return menu.setDefaultValues(Choices.value(shown)).build();
    }

    private static ActionRow menu(String id, String placeholder, List<SelectOption> options) {
        return ActionRow.of(StringSelectMenu.create(id)
                .setPlaceholder(placeholder)
                .addOptions(options)
                .build());
    }

    private static SelectOption option(String label, Player player) {
        return SelectOption.of(label, Long.toString(player.id()));
    }
}
