/** Transactions on SQLite: one writer, a few readers, and rows. It knows no feature. */
@NullMarked
package orderandchaos.db;

import org.jspecify.annotations.NullMarked;
