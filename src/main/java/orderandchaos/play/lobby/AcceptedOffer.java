package orderandchaos.play.lobby;

import orderandchaos.play.game.Game;

/** An offer that has been taken, and the game that it became. */
public record AcceptedOffer(Offer offer, Game game) {}
