package orderandchaos.discord.tournament;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Tournament;

/** What to call a tournament's players. Those who look alike are numbered, the same in every list and menu. */
final class EntrantNames {
    /** Two names of 32 emoji would not fit the 100 characters of a label. */
    private static final int LONGEST = 36;

    private static final int CUT_TO_CODE_POINTS = 17;

    private final Map<Long, String> byPlayerId = new HashMap<>();

    EntrantNames(Wording words, Tournament tournament) {
        Map<String, List<Player>> alike = tournament.entrants().stream()
                .map(Entrant::player)
                .sorted(Comparator.comparingLong(Player::id))
                .collect(
                        Collectors.groupingBy(player -> shortened(words, player).toLowerCase(Locale.ROOT)));
        for (List<Player> namesakes : alike.values()) {
            for (Player player : namesakes) {
                String number = namesakes.size() == 1 ? "" : " #" + (namesakes.indexOf(player) + 1);
                byPlayerId.put(player.id(), shortened(words, player) + number);
            }
        }
    }

    /** Raw, like those of {@link Names}. */
    String of(Player entrant) {
        return requireNonNull(byPlayerId.get(entrant.id()));
    }

    private static String shortened(Wording words, Player player) {
        String name = Names.of(words, player).strip();
        return name.length() <= LONGEST
                ? name
                : name.substring(0, name.offsetByCodePoints(0, CUT_TO_CODE_POINTS)) + "…";
    }
}
