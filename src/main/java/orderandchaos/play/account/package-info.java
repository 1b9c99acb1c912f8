/** What players decide about their own data, and what managers decide for their server. */
@NullMarked
package orderandchaos.play.account;

import org.jspecify.annotations.NullMarked;
