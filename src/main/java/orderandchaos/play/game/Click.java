package orderandchaos.play.game;

import orderandchaos.play.Post;

/** A player's claim to act on a game as a message showed it. None of it is trusted until it is checked. */
public record Click(long userId, long gameId, int revision, Post post) {}
