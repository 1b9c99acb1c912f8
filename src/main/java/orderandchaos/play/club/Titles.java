package orderandchaos.play.club;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Sight;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.Game;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.TournamentListener;

/** Awards titles, and with each one has its result posted and the champion's role passed on. */
public record Titles(
        Transactions transactions,
        TitleStore store,
        PlayerStore players,
        Bulletins bulletins,
        ChampionRoles roles,
        Clock clock)
        implements TournamentListener {
    private static final int LISTED = 5;

    /**
     * A player's titles, as seen from one server. Those of other servers are only counted, since their names are not this
     * one's to read.
     *
     * @param latest of those won here
     */
    public record Cabinet(List<Title> latest, int here, int elsewhere) {
        public Cabinet onlyHere() {
            return new Cabinet(latest, here, 0);
        }
    }

    public Optional<Title> find(long titleId) {
        return transactions.read(() -> store.find(titleId));
    }

    public Optional<Title> of(Season season) {
        return transactions.read(() -> store.of(season));
    }

    public Cabinet cabinetOf(long userId, long serverId) {
        return cabinetOf(userId, serverId, title -> true);
    }

    /** A tournament that was held outside these channels counts as won elsewhere. */
    public Cabinet cabinetOf(long userId, Sight sight) {
        return cabinetOf(
                userId, sight.place().serverId(), title -> title.contest().isSeenIn(sight));
    }

    private Cabinet cabinetOf(long userId, long serverId, Predicate<Title> seen) {
        return transactions.read(() -> players.byUser(userId, serverId)
                .map(player -> {
                    List<Title> here = store.heldIn(serverId, player.id()).stream()
                            .flatMap(id -> store.find(id).stream())
                            .filter(seen)
                            .toList();
                    return new Cabinet(
                            here.stream().limit(LISTED).toList(),
                            here.size(),
                            store.countOf(player.id()) - here.size());
                })
                .orElse(new Cabinet(List.of(), 0, 0)));
    }

    /** A tournament that is played in the home channel has announced its winner there already. */
    @Override
    public void finished(Tournament tournament) {
        long serverId = tournament.serverId();
        long titleId = award(
                serverId,
                new Contest.Tournament(
                        tournament.id(),
                        tournament.name(),
                        tournament.home().place().channelId()),
                tournament.winners().stream().map(Player::id).toList());
        if (bulletins
                .home(serverId)
                .filter(home -> home.channelId() != tournament.home().place().channelId())
                .isPresent()) {
            bulletins.announce(serverId, titleId, false);
        }
    }

    /** Inside the write that ends the contest. */
    long award(long serverId, Contest contest, List<Long> playerIds) {
        long titleId = store.add(serverId, contest, clock.instant());
        store.award(titleId, playerIds);
        roles.outdate(serverId);
        return titleId;
    }

    /**
     * Passes an ended season's title to those who lead it after a void, if the game was a champion's or has cost the champions
     * their lead. Leaders can differ from champions without any void, since a player can be taken off the leaderboards or put
     * back. A forgotten player's title stays, since their line is gone.
     */
    void correct(Season season, Game voided, List<Long> leadersBefore, List<Long> leaders) {
        store.of(season)
                .filter(title -> title.holders().stream().noneMatch(Player::isForgotten))
                .filter(title ->
                        voided.lineup().players().stream().anyMatch(player -> store.isHolder(title.id(), player.id()))
                                || (!leaders.equals(leadersBefore)
                                        && leadersBefore.stream().allMatch(id -> store.isHolder(title.id(), id))))
                .ifPresent(title -> {
                    store.award(title.id(), leaders);
                    roles.outdate(season.serverId());
                });
    }
}
