/** What a newcomer is told: the rules, ways to start, tips and the commands. */
@NullMarked
package orderandchaos.discord.help;

import org.jspecify.annotations.NullMarked;
