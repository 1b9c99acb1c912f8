/** What a server's managers can set, correct and export. */
@NullMarked
package orderandchaos.play.admin;

import org.jspecify.annotations.NullMarked;
