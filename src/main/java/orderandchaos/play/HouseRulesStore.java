package orderandchaos.play;

/** Each server's rules as stored. */
public interface HouseRulesStore {
    /** The defaults for a server that has set nothing, and for server 0. */
    HouseRules of(long serverId);

    void save(long serverId, HouseRules rules);
}
