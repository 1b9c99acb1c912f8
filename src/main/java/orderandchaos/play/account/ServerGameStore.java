package orderandchaos.play.account;

import java.util.List;

/** The games that a server's managers have a say in. */
public interface ServerGameStore {
    /** The numbers of the games that the remedy applies to, within these bounds, highest first. */
    List<Long> open(Remedy remedy, long serverId, long lowest, long highest);
}
