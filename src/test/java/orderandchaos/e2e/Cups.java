package orderandchaos.e2e;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import orderandchaos.play.tournament.Format;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Discord;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;

/** A tournament of each format among six players, who check in, stay away, leave and come back at random. */
final class Cups {
    private static final List<String> ACTIONS =
            List.of("play", "play", "play", "play", "play", "standings", "join", "leave");

    final Channel arena;
    final List<User> players;

    /** Joins every tournament, and is never seen again. */
    private final User absentee;

    private final Random random;
    private final User organiser;
    private final List<Snapshot> cards = new ArrayList<>();

    Cups(Discord discord, Random random) {
        this.random = random;
        organiser = discord.user("organiser");
        arena = discord.server("Arena").manager(organiser).channel("arena");
        players = IntStream.range(0, 5)
                .mapToObj(number -> discord.user("entrant" + number))
                .toList();
        absentee = discord.user("absentee");
    }

    /** The first player leaves, so that no seed can miss that. */
    void start(Format format) {
        Snapshot card = create(format);
        players.forEach(player -> press(player, card, "join").await());
        press(absentee, card, "join").await();
        organiser.click(card, "Start");
        players.subList(1, players.size())
                .forEach(player -> press(player, card, "play").await());
        press(players.get(0), card, "quit").await();
    }

    /** Gives the card of a new tournament. */
    Snapshot create(Format format) {
        Snapshot card = organiser
                .in(arena)
                .command(
                        "tournament create",
                        "name",
                        "Cup",
                        "format",
                        format.name().toLowerCase(Locale.ROOT))
                .snapshot();
        cards.add(card);
        return card;
    }

    /** Somebody presses something on a card, without waiting for the answer. */
    Reply act() {
        return press(pick(players), pick(cards), pick(ACTIONS));
    }

    private static Reply press(User player, Snapshot card, String action) {
        return player.startClickId(card, card.button("Join").id().replace("join", action));
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
