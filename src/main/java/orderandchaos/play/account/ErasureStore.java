package orderandchaos.play.account;

import java.util.List;

/** The forgotten players whose last traces have yet to go. */
public interface ErasureStore {
    /** The open offers that the player has made, or is challenged by. */
    List<Long> openOffersOf(long playerId);

    void add(long playerId);

    /** The user ids of forgotten players whom a restore has brought back. */
    List<Long> restored();

    /** Those none of whose boards and offers awaits a redraw. */
    List<Long> ready();

    void remove(long playerId);

    /** Outside a transaction: discards the old versions of what has been deleted. False if a reader was in the way. */
    boolean discardOldPages();

    /** Outside a transaction: deletes the boards of the player's games that serve nobody who is still known. */
    void deleteBoardsOf(long playerId);

    /** Outside a transaction: stores all user ids and names afresh, so that the file keeps no image of deleted ones. */
    void rewriteNames();
}
