/** The SQLite database: its file, its migrations and all SQL. */
@NullMarked
package orderandchaos.store;

import org.jspecify.annotations.NullMarked;
