package orderandchaos.discord.interaction;

/** The buttons and menus whose {@link ComponentId} names one feature. They run on a worker thread, like commands. */
public non-sealed interface Controls extends Handler {
    String feature();

    void press(Press press);
}
