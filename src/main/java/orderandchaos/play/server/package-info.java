/** What a server's managers have decided about its games. */
@NullMarked
package orderandchaos.play.server;

import org.jspecify.annotations.NullMarked;
