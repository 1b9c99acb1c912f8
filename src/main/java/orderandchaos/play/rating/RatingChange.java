package orderandchaos.play.rating;

import orderandchaos.rules.Side;

/** What a rated game did to the rating that a player has on that side. */
public record RatingChange(Side side, int before, int after, boolean provisional) {}
