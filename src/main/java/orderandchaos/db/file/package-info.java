/** The database as a file: checks, migrations, the lock and backups. */
@NullMarked
package orderandchaos.db.file;

import org.jspecify.annotations.NullMarked;
