package orderandchaos.play;

import java.time.Instant;
import orderandchaos.rules.Cell;

/** Why a request was turned down. Nothing has changed, and the wording is left to whoever shows it. */
public sealed interface Refusal {
    /** The refusals that need no detail. */
    enum Because implements Refusal {
        // Games
        UNKNOWN_GAME,
        NOT_A_PLAYER,
        NOT_YOUR_TURN,
        OLD_BOARD,
        REPLACED_BOARD,
        GAME_OVER,
        GAME_NOT_OVER,
        NO_LIVE_GAME,
        FIVE_STILL_POSSIBLE,
        MATCH_STILL_OPEN,
        FIRST_GAME_OVER,
        TOO_LATE_TO_ABORT,
        NOTHING_TO_UNDO,
        RATED_UNDO,
        MATCH_DECIDED,
        NO_TAKEBACK_ASKED,
        OWN_TAKEBACK,
        REMATCH_ALREADY_ASKED,
        REMATCH_STARTED,
        OPPONENT_GONE,
        OPPONENT_BUSY,

        // Challenges, invites and the queue
        SELF_CHALLENGE,
        CHALLENGES_OFF,
        NOT_YOUR_OFFER,
        OWN_OFFER,
        OFFER_TAKEN,
        OFFER_CLOSED,
        UNKNOWN_CODE,
        CODE_SPENT,
        OWN_CODE,
        ONE_DAY_AS_GUEST,
        RATED_OUTSIDE_SERVER,
        CROSS_SERVER_OFF,
        HOST_CROSS_SERVER_OFF,

        // Privacy and server management
        NOT_A_MANAGER,
        NO_CHANNEL_LEFT,
        NOT_LIVE_HERE,
        NOT_COUNTED_HERE,
        NOTHING_STORED,
        NO_RESULTS_HERE,
        NO_TABLE_HERE,

        // Hints and reviews
        NO_HINTS_BETWEEN_PEOPLE,
        HINT_ON_ITS_WAY,
        GAME_NOT_VISIBLE,
        NO_FINISHED_GAME,
        NO_MOVES_TO_REVIEW,
        REVIEW_QUEUE_FULL,

        // Analysis, and what is guarded from it, from hints and from reviews
        POSITION_HAS_FIVE,
        POSITION_IS_FULL,
        POSITION_OF_RATED_GAME,
        POSITION_OF_DAILY_PUZZLE,
        ANALYSIS_QUEUE_FULL,
        STILL_SEARCHING,

        // Tournaments
        UNKNOWN_TOURNAMENT,
        NOT_AN_ORGANISER,
        TOURNAMENT_AS_GUEST,
        TOURNAMENT_ELSEWHERE,
        TOURNAMENT_UNNAMED,
        ROUNDS_OUTSIDE_SWISS,
        START_UNCLEAR,
        START_AMBIGUOUS,
        START_NEEDS_ZONE,
        START_PAST,
        START_TOO_FAR,
        TOURNAMENT_NOT_STARTED,
        TOURNAMENT_STARTED,
        TOURNAMENT_OVER,
        TOO_FEW_ENTRANTS,
        ENTRIES_CLOSED,
        ALREADY_ENTERED,
        NOT_ENTERED,
        NO_SUCH_ENTRANT,
        REMOVED_FROM_TOURNAMENT,
        WITHDRAWN,
        WITHDRAWN_FOR_NOW,
        KNOCKED_OUT,
        BYE,
        ROUND_PLAYED,
        CHECK_IN_MISSED,
        NOT_PAIRED_YET,
        RESULT_STANDS,
        DECIDES_TITLE,
        NO_CHECK_IN_OPEN,

        // The ladder
        LADDER_MATCH_UNDER_WAY,
        RUNG_NOT_REACHED,
        NO_REMATCH_ON_LADDER,

        // Seasons
        SEASON_OVER,
        SEASON_EMPTY,

        // Spectators
        SHARED_FROM_ELSEWHERE,
        POSITION_OF_WATCHED_GAME,
        NOT_TO_BE_WATCHED,
        TOO_MANY_WATCHERS,

        // Puzzles
        NOT_YOUR_PUZZLE,
        OLD_PUZZLE_BOARD,
        NOTHING_TO_SHARE,
        PUZZLE_ALREADY_SHARED
    }

    /** Something that a player, a server or a tournament may have only so many of. */
    enum Quota {
        GAMES,
        OFFERS,
        TOURNAMENTS,
        ENTRANTS
    }

    /** Something that a player may do only so often. */
    enum Rate {
        COMMANDS,
        CHALLENGES,
        CODE_GUESSES,
        REPOSTS,
        REVIEWS,
        EXPORTS,
        RESULT_EXPORTS,
        TABLE_EXPORTS,
        ERASURES,
        REMATCHES,
        RESIGNATIONS,
        ANALYSES,
        HINTS,
        DODGES
    }

    record CellTaken(Cell cell) implements Refusal {}

    /** The answer would help the asker in a live game of their own. */
    record OwnGame(long gameId) implements Refusal {}

    /** The review would help in a game against the AI. The asker may go on, if they let that count as assisted. */
    record WouldAssist(long reviewedId, long gameId, boolean onLadder) implements Refusal {}

    record TooMany(Quota quota, int limit) implements Refusal {}

    record TooOften(Rate rate, Instant retryAt) implements Refusal {}

    record WrongChannel(long allowedChannelId) implements Refusal {}
}
