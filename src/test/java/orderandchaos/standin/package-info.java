/**
 * A Discord on loopback, REST and gateway, that the real JDA connects to.
 *
 * <pre>{@code
 * try (Discord discord = Discord.start(clock)) {
 *     // Start the bot with discord.apiUrl() and discord.token(), in this process or another.
 *     User ann = discord.user("ann");
 *     User bob = discord.user("bob");
 *     Channel general = discord.server("Club").channel("general");
 *
 *     Message board = ann.in(general).command("challenge", "opponent", bob, "side", "order").message();
 *     bob.click(board, "Accept");
 *     Snapshot old = board.snapshot();
 *     ann.choose(board, "X");
 *     ann.click(board, "C3");
 *     assertThat(bob.click(old, "D4").isPrivate()).isTrue();
 * } // fails if the bot broke one of Discord's rules
 * }</pre>
 *
 * <h2>Acting</h2>
 *
 * {@code Discord} makes users and places, before or after the bot connects. A {@code User} clicks and chooses, and
 * {@code in} a channel runs commands, which are checked against those that the bot registered. Each action waits for
 * the answer and returns a {@code Reply}; its {@code start} form returns at once, for races and for load.
 *
 * <h2>Looking</h2>
 *
 * A {@code Message} is live and a {@code Snapshot} is frozen; both are a {@code View}, and both can be clicked. For
 * what no action caused, such as a timeout, use the {@code await} methods of a message, a channel or a user. A wait
 * that runs out fails the test and shows what was there instead.
 *
 * <h2>Rules</h2>
 *
 * A request that Discord would refuse gets Discord's error. If the bot could have known better, that is also a
 * {@code Breach}. What the test brought about is not: a deleted message, a denied permission, or anything injected
 * through {@code Faults}. The 3 seconds for an answer and the rate limit run on real time; tokens age by the test's
 * clock.
 *
 * <h2>Load</h2>
 *
 * Call {@code keepHistory(false)}, act through the {@code start} forms, and go on from {@code Reply.onShown} or
 * {@code Message.onChange}.
 */
package orderandchaos.standin;
