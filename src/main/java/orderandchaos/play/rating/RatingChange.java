package orderandchaos.play.rating;

import orderandchaos.rules.Side;

/**
 * What a game did to the rating of the player on that side, or a match to their match rating.
 *
 * @param addsSide whether the rating now takes in a second side, which can lower it after a win or raise it after a loss
 */
public record RatingChange(Side side, int before, int after, boolean addsSide) {}
