package orderandchaos.standin;

/** Something the bot did that Discord refuses, or that would fail its players. */
public record Breach(Kind kind, String detail) {
    /** The rule that was broken. */
    public enum Kind {
        COMPONENT_COUNT,
        LAYOUT,
        REPEATED_ID,
        LENGTH,
        EMOJI,
        V2_FLAG,
        EMPTY_MESSAGE,
        ATTACHMENT,
        ALT_TEXT,
        ALLOWED_MENTIONS,
        MASS_PING,
        COMMAND_DEFINITION,
        NO_ANSWER_IN_TIME,
        SECOND_ANSWER,
        WRONG_ANSWER_TYPE,
        TOKEN_BEFORE_ANSWER,
        EXPIRED_TOKEN,
        FOLLOW_UP_COUNT,
        /** So many pings at once in a channel that the last would land over five seconds late. */
        CHANNEL_LIMIT,
        EPHEMERAL_BY_CHANNEL,
        NOT_A_MEMBER,
        PRIVILEGED_INTENT,
        /** The bot asked for something that the stand-in does not model. */
        UNSUPPORTED,
        /** The stand-in, or a callback of the test, threw. */
        CRASH
    }

    @Override
    public String toString() {
        return kind + ": " + detail;
    }
}
