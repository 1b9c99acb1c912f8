package orderandchaos.play.tournament;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import orderandchaos.db.Database;
import orderandchaos.play.PersonalData;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;

/** A player's part in tournaments. Once they are forgotten, their results stay in the tables under their anonymous key. */
public record TournamentRecords(
        Database database, TournamentTable table, Director director, TournamentMessages messages, LongConsumer changed)
        implements PersonalData {
    @Override
    public Map<String, Object> export(long playerId) {
        Map<String, Object> sections = new LinkedHashMap<>();
        sections.put(
                "tournaments",
                table.enteredBy(playerId).stream()
                        .map(director::stored)
                        .map(tournament -> entry(tournament, playerId))
                        .toList());
        sections.put(
                "tournament_check_ins",
                messages.readBy(playerId).stream()
                        .map(TournamentRecords::checkIn)
                        .toList());
        return sections;
    }

    @Override
    public void withdraw(long playerId) {
        for (long id : table.toBeLeftBy(playerId)) {
            Tournament tournament = director.stored(id);
            Entrant entrant = tournament.entrantWithPlayerId(playerId).orElseThrow();
            if (entrant.seed() == 0) {
                table.deleteEntrant(id, playerId);
            } else if (entrant.isIn() && !tournament.isOver()) {
                director.withdraw(tournament, entrant, Entrant.Presence.LEFT);
            }
            director.advance(id);
            database.afterCommit(() -> changed.accept(id));
        }
    }

    @Override
    public void forget(long playerId) {
        messages.forget(playerId);
    }

    private static Map<String, Object> entry(Tournament tournament, long playerId) {
        Entrant entrant = tournament.entrantWithPlayerId(playerId).orElseThrow();
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("number", tournament.id());
        entry.put("name", tournament.name());
        entry.put("server_id", Long.toString(tournament.serverId()));
        entry.put("format", tournament.format().name());
        entry.put("state", tournament.state().name());
        entry.put("presence", entrant.presence().name());
        entry.put("seed", entrant.seed());
        entry.put("missed_in_a_row", entrant.misses());
        tournament.table().stream()
                .filter(line -> tournament.hasPlaces() && line.entrant().equals(entrant))
                .forEach(line -> entry.put("place", line.place()));
        entry.put(
                "rounds",
                tournament.pairings().stream()
                        .filter(pairing -> pairing.has(entrant.seed()))
                        .map(pairing -> round(pairing, entrant.seed()))
                        .toList());
        return entry;
    }

    private static Map<String, Object> round(Pairing pairing, int seed) {
        Map<String, Object> round = new LinkedHashMap<>();
        round.put("round", pairing.round());
        round.put("you_were", pairing.first() == seed ? "FIRST" : "SECOND");
        round.put("result", pairing.result().name());
        round.put("points", pairing.pointsOf(seed));
        if (pairing.matchId() != 0) {
            round.put("first_game", pairing.matchId());
        }
        return round;
    }

    private static Map<String, Object> checkIn(TournamentMessage message) {
        MessageRef ref = message.tracked().ref();
        Map<String, Object> checkIn = new LinkedHashMap<>();
        checkIn.put("tournament", message.tournamentId());
        checkIn.put("round", message.round());
        checkIn.put("channel_id", Long.toString(ref.place().channelId()));
        checkIn.put("message_id", Long.toString(ref.messageId()));
        return checkIn;
    }
}
