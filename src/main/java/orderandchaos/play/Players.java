package orderandchaos.play;

/** Updates the names of stored players and reads their preferences. It never stores a newcomer. */
public final class Players {
    private final Transactions transactions;
    private final PlayerStore store;

    public Players(Transactions transactions, PlayerStore store) {
        this.transactions = transactions;
        this.store = store;
    }

    public void noteName(Person person, Place place) {
        if (transactions.read(() -> store.isRenamed(person, place.serverId()))) {
            transactions.write(() -> store.enrol(person, place.serverId()));
        }
    }

    public Preferences preferences(long userId) {
        return transactions
                .read(() -> store.byUser(userId, 0))
                .map(Player::preferences)
                .orElse(Preferences.DEFAULT);
    }
}
