/** {@code /seasons}, the Events page of {@code /admin}, the posts of a home channel, and the champion's role. */
@NullMarked
package orderandchaos.discord.club;

import org.jspecify.annotations.NullMarked;
