package orderandchaos.discord.interaction;

/** Where a button puts a switch. It names the position and not a toggle, so a double click does no harm. */
public enum OnOff {
    ON,
    OFF;

    public static OnOff of(boolean on) {
        return on ? ON : OFF;
    }
}
