package orderandchaos.discord.account;

/** Where a button puts a switch. It names the position and not a toggle, so a double click does no harm. */
enum OnOff {
    ON,
    OFF;

    static OnOff of(boolean on) {
        return on ? ON : OFF;
    }
}
