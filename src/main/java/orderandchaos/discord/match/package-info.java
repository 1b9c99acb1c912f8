/** What boards and answers say about a match. */
@NullMarked
package orderandchaos.discord.match;

import org.jspecify.annotations.NullMarked;
