/** Tiles, boards, replays and charts, drawn without fonts so that they look the same on every machine. */
@NullMarked
package orderandchaos.picture;

import org.jspecify.annotations.NullMarked;
