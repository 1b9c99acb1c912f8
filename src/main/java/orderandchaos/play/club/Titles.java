package orderandchaos.play.club;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import orderandchaos.db.Database;
import orderandchaos.play.game.Game;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.TournamentListener;
import orderandchaos.play.visibility.VisibleChannels;

/** Awards titles, and with each one has its result posted and the champion's role passed on. */
public record Titles(
        Database database, TitleTable table, PlayerTable players, Bulletins bulletins, ChampionRoles roles, Clock clock)
        implements TournamentListener {
    private static final int LISTED = 5;

    /**
     * A player's titles, as seen from one server. Those of other servers are only counted, since their names are not this
     * one's to read.
     *
     * @param latest of those won here
     */
    public record Held(List<Title> latest, int here, int elsewhere) {
        public Held onlyHere() {
            return new Held(latest, here, 0);
        }
    }

    public Optional<Title> find(long titleId) {
        return database.read(() -> table.find(titleId));
    }

    public Optional<Title> of(Season season) {
        return database.read(() -> table.of(season));
    }

    public Held heldBy(long userId, long serverId) {
        return heldBy(userId, serverId, title -> true);
    }

    /** A tournament that was held outside these channels counts as won elsewhere. */
    public Held heldBy(long userId, VisibleChannels visible) {
        return heldBy(
                userId, visible.place().serverId(), title -> title.contest().isSeenIn(visible));
    }

    private Held heldBy(long userId, long serverId, Predicate<Title> seen) {
        return database.read(() -> players.byUser(userId, serverId)
                .map(player -> {
                    List<Title> here = table.heldIn(serverId, player.id()).stream()
                            .flatMap(id -> table.find(id).stream())
                            .filter(seen)
                            .toList();
                    return new Held(
                            here.stream().limit(LISTED).toList(),
                            here.size(),
                            table.countOf(player.id()) - here.size());
                })
                .orElse(new Held(List.of(), 0, 0)));
    }

    /** A tournament that is played in the home channel has announced its winner there already. */
    @Override
    public void titleDecided(Tournament tournament) {
        long serverId = tournament.serverId();
        List<Long> winners =
                tournament.winners().stream().map(Player::id).sorted().toList();
        Optional<Long> known = table.ofTournament(serverId, tournament.id());
        if (known.map(table::holderIds).filter(winners::equals).isPresent()) {
            return;
        }
        long titleId = known.orElseGet(() -> table.add(
                serverId,
                new Contest.OfTournament(
                        tournament.id(),
                        tournament.name(),
                        tournament.home().place().channelId()),
                clock.instant()));
        table.award(titleId, winners);
        roles.outdate(serverId);
        if (tournament.isOver()
                && bulletins
                        .home(serverId)
                        .filter(home ->
                                home.channelId() != tournament.home().place().channelId())
                        .isPresent()) {
            bulletins.announce(serverId, titleId, false);
        }
    }

    /** Inside the write that ends the contest. */
    long award(long serverId, Contest contest, List<Long> playerIds) {
        long titleId = table.add(serverId, contest, clock.instant());
        table.award(titleId, playerIds);
        roles.outdate(serverId);
        return titleId;
    }

    /**
     * Passes an ended season's title to those who lead it after a void or a correction, if the game was a champion's or has cost the champions
     * their lead. Leaders can differ from champions without any void, since a player can be taken off the leaderboards or put
     * back. A forgotten player's title stays, since their line is gone.
     */
    void correct(Season season, Game changed, List<Long> leadersBefore, List<Long> leaders) {
        table.of(season)
                .filter(title -> title.holders().stream().noneMatch(Player::isForgotten))
                .filter(title -> {
                    List<Long> holders = table.holderIds(title.id());
                    return changed.lineup().players().stream().map(Player::id).anyMatch(holders::contains)
                            || (!leaders.equals(leadersBefore) && holders.containsAll(leadersBefore));
                })
                .ifPresent(title -> {
                    table.award(title.id(), leaders);
                    roles.outdate(season.serverId());
                });
    }
}
