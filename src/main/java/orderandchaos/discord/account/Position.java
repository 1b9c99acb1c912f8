package orderandchaos.discord.account;

/** Where a button puts a switch. It names the position and not a toggle, so a double click does no harm. */
enum Position {
    ON,
    OFF;

    static Position of(boolean on) {
        return on ? ON : OFF;
    }
}
