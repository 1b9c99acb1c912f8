package orderandchaos.discord.club;

import java.util.Optional;
import orderandchaos.discord.Courier;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Workers;
import orderandchaos.play.club.Bulletins;

/** Posts the bulletins. */
public final class Crier {
    private final Bulletins bulletins;
    private final BulletinViews views;
    private final Obstacles obstacles;
    private final Courier courier;

    public Crier(Bulletins bulletins, BulletinViews views, Obstacles obstacles, Postman postman, Workers workers) {
        this.bulletins = bulletins;
        this.views = views;
        this.obstacles = obstacles;
        this.courier = new Courier("bulletin", bulletins.upkeep(), this::drawing, postman, workers);
    }

    public void tick() {
        bulletins.tick().forEach(courier::redrawInTurn);
    }

    private Optional<Courier.Drawing> drawing(long id) {
        return bulletins
                .take(id, place -> obstacles.toPosting(place).isEmpty())
                .map(bulletin -> new Courier.Drawing(
                        bulletin.message(), views.mayBePosted(bulletin, obstacles) ? Courier.Duty.POST : Courier.Duty.NONE, () -> views.of(bulletin), outcome -> {
                            if (outcome == Courier.Outcome.LOST) {
                                bulletins.refused(bulletin);
                            }
                            return true;
                        }));
    }
}
