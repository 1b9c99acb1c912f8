package orderandchaos.play.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import orderandchaos.engine.Level;
import orderandchaos.engine.Rung;
import orderandchaos.play.player.Player;
import orderandchaos.rules.Side;

/** Who plays which side. In pass-and-play one person has both seats. */
public record Lineup(Seat order, Seat chaos) {
    public static Lineup of(Side side, Seat seat, Seat opponent) {
        return side == Side.ORDER ? new Lineup(seat, opponent) : new Lineup(opponent, seat);
    }

    public static Lineup between(Player order, Player chaos) {
        return new Lineup(new Seat.Human(order), new Seat.Human(chaos));
    }

    public Seat seat(Side side) {
        return side == Side.ORDER ? order : chaos;
    }

    public Optional<Player> player(Side side) {
        return seat(side) instanceof Seat.Human human ? Optional.of(human.player()) : Optional.empty();
    }

    /** The people at the board, each once. */
    public List<Player> players() {
        return Stream.of(Side.values())
                .flatMap(side -> player(side).stream())
                .distinct()
                .toList();
    }

    /** The people in these seats. */
    public List<Player> players(Set<Side> sides) {
        return sides.stream().flatMap(side -> player(side).stream()).toList();
    }

    /** The AI's level, if it has a seat off the ladder. */
    public Optional<Level> level() {
        return Stream.of(order, chaos)
                .flatMap(seat -> seat instanceof Seat.Ai ai ? Stream.of(ai.level()) : Stream.empty())
                .findFirst();
    }

    /** The ladder's opponent, if one has a seat. */
    public Optional<Rung> rung() {
        return Stream.of(order, chaos)
                .flatMap(seat ->
                        seat instanceof Seat.LadderOpponent rival ? Stream.of(new Rung(rival.rung())) : Stream.empty())
                .findFirst();
    }

    public boolean seats(long userId, Side side) {
        return seat(side) instanceof Seat.Human human && human.player().userId() == userId;
    }

    public Lineup swapped() {
        return new Lineup(chaos, order);
    }
}
