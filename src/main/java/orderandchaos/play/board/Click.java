package orderandchaos.play.board;

import orderandchaos.play.message.MessageRef;

/** A click on a board: who clicked, and the game and revision that the button named. All of it has yet to be checked. */
public record Click(long userId, long gameId, int revision, MessageRef ref) {}
