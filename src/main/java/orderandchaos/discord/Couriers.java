package orderandchaos.discord;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.Optional;
import orderandchaos.play.Upkeep;

/** Makes the updater for each kind of tracked message, and has them all try again what has failed. */
public final class Couriers {
private final Postman postman; private final Workers workers;
private final List<Courier> all = new ArrayList<>();

public Couriers(Postman postman, Workers workers) { this.postman = postman; this.workers = workers; }

/** {@code kind} is a short word for the log and for nonces; {@code newest} is empty for a message that is deleted. */
public Courier add(String kind, Upkeep upkeep, LongFunction<Optional<Courier.Drawing>> newest) {
Courier courier = new Courier(kind, upkeep, newest, postman, workers); all.add(courier); return courier; }

/** A chore for each kind, which redraws what time, a failure or a restart has left outdated. */
public List<Runnable> retries() { return all.stream().<Runnable>map(courier -> courier::retry).toList(); }
}
