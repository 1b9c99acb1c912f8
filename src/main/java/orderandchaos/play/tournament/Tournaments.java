package orderandchaos.play.tournament;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import orderandchaos.db.Database;
import orderandchaos.play.BlankText;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.player.BarTable;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.server.ServerRulesTable;
import orderandchaos.play.starttime.StartTime;
import org.jspecify.annotations.Nullable;

/** Creates and finds tournaments, and lets players in and out. The caller redraws a tournament that it changes. */
public record Tournaments(
        Database database,
        TournamentTable table,
        PlayerTable players,
        BarTable bars,
        ServerRulesTable serverRules,
        Director director,
        TournamentMessages messages,
        PairingMatches pairingMatches,
        Clock clock) {
    private static final int AT_ONCE_IN_A_SERVER = 10;

    /**
     * A tournament as asked for.
     *
     * @param rounds 0 for as many as its players need
     * @param starts as typed; null if an organiser is to start it
     */
    public record Plan(
            String name,
            Format format,
            Pace pace,
            int rounds,
            @Nullable String starts) {}

    /** The caller has checked that it acts for an organiser. {@code card} is the message that is to show it. */
    public Result<Tournament> create(Plan plan, MessageRef card) {
        Place place = card.place();
        String starts = plan.starts();
        return database.write(() -> Result.ok(plan)
                .require(any -> !BlankText.isBlank(plan.name()), Because.TOURNAMENT_UNNAMED)
                .require(any -> plan.rounds() == 0 || plan.format() == Format.SWISS, Because.ROUNDS_OUTSIDE_SWISS)
                .unless(any -> objectionTo(place))
                .require(
                        any -> table.unfinishedIn(place.serverId()).size() < AT_ONCE_IN_A_SERVER,
                        new Refusal.TooMany(Refusal.Quota.TOURNAMENTS, AT_ONCE_IN_A_SERVER))
                .map(any -> director.stored(table.add(plan, card)))
                .then(created -> starts == null ? Result.ok(created) : reschedule(created, starts))
                .map(created -> postCard(created, card)));
    }

    /** For an organiser. {@code starts} is as typed, and blank to leave the start as it is. */
    public Result<Tournament> edit(long serverId, long id, String name, String starts) {
        return database.write(() -> director.unfinished(serverId, id)
                .require(any -> !BlankText.isBlank(name), Because.TOURNAMENT_UNNAMED)
                .then(tournament -> starts.isBlank() ? Result.ok(tournament) : reschedule(tournament, starts))
                .map(any -> {
                    table.rename(id, name);
                    return director.advance(id);
                }));
    }

    /** The tournament, if it is that server's. */
    public Result<Tournament> find(long serverId, long id) {
        return database.read(() -> director.find(serverId, id));
    }

    /** The tournament to which a game belongs. */
    public Optional<Tournament> ofGame(long gameId) {
        return database.read(
                () -> pairingMatches.matchOf(gameId).flatMap(table::ofMatch).flatMap(table::find));
    }

    /** Part of those of a server's tournaments that the reader sees: those that are not over first, then the newest. */
    public List<Tournament> in(long serverId, Predicate<Tournament> seen, int skip, int limit) {
        return database.read(() -> table.in(serverId).stream()
                .map(director::stored)
                .filter(seen)
                .skip(skip)
                .limit(limit)
                .toList());
    }

    /**
     * Posts the card again, and moves the tournament to that channel. It is public where it is, with the matches that
     * begin there, so that takes an organiser who has asked for the move, or one of its players if it is out of reach.
     */
    public Result<Tournament> bringBack(long id, MessageRef card, long userId, boolean byOrganiser) {
        Place place = card.place();
        return database.write(() -> director.unfinished(place.serverId(), id)
                .unless(any -> objectionTo(place))
                .require(
                        tournament -> byOrganiser
                                || tournament.home().place().channelId() == place.channelId()
                                || (tournament
                                                .entrantOf(userId)
                                                .filter(Entrant::isIn)
                                                .isPresent()
                                        && messages.isOutOfReach(tournament)),
                        Because.NOT_AN_ORGANISER)
                .map(tournament -> postCard(tournament, card)));
    }

    /** A late or returning player of a Swiss is paired from the next round on. */
    public Result<Tournament> join(Person person, long id, MessageRef clicked) {
        return database.write(() -> director.unfinished(clicked.place().serverId(), id)
                .require(any -> !bars.isRemoved(person.userId(), id), Because.REMOVED_FROM_TOURNAMENT)
                .unless(tournament -> objectionToEntry(tournament, tournament.entrantOf(person.userId())))
                .map(tournament -> {
                    Player player = players.enrol(person, tournament.serverId());
                    table.save(
                            id,
                            tournament
                                    .entrantOf(person.userId())
                                    .map(known ->
                                            known.with(Entrant.Presence.IN).withMisses(0))
                                    .orElseGet(() -> tournament.newcomer(player)));
                    messages.keepToken(tournament, clicked);
                    return director.advance(id);
                }));
    }

    public Result<Tournament> leave(long userId, long id, MessageRef clicked) {
        return database.write(() -> director.unfinished(clicked.place().serverId(), id)
                .then(tournament -> Result.of(tournament.entrantOf(userId).filter(Entrant::isIn), Because.NOT_ENTERED)
                        .map(entrant -> {
                            messages.keepToken(tournament, clicked);
                            director.withdraw(tournament, entrant, Entrant.Presence.LEFT);
                            return director.advance(id);
                        })));
    }

    private Result<Tournament> reschedule(Tournament tournament, String starts) {
        return Result.ok(tournament)
                .require(any -> tournament.state() == Tournament.State.OPEN, Because.TOURNAMENT_STARTED)
                .then(any -> StartTime.read(
                        starts, serverRules.of(tournament.serverId()).zone(), clock.instant()))
                .map(start -> {
                    director.schedule(tournament.id(), start);
                    return tournament;
                });
    }

    private Tournament postCard(Tournament tournament, MessageRef card) {
        messages.postCard(tournament, card);
        return director.stored(tournament.id());
    }

    private Optional<Refusal> objectionTo(Place place) {
        return place.inServer() && place.botIsMember()
                ? serverRules.of(place.serverId()).objectionTo(place)
                : Optional.of(Because.TOURNAMENT_AS_GUEST);
    }

    private static Optional<Refusal> objectionToEntry(Tournament tournament, Optional<Entrant> known) {
        Entrant.Presence presence = known.map(Entrant::presence).orElse(null);
        if (presence == Entrant.Presence.IN) {
            return Optional.of(Because.ALREADY_ENTERED);
        }
        if (presence == Entrant.Presence.REMOVED) {
            return Optional.of(Because.REMOVED_FROM_TOURNAMENT);
        }
        return known.isPresent() && tournament.takesEntries() ? Optional.empty() : tournament.objectionToNewcomer();
    }
}
