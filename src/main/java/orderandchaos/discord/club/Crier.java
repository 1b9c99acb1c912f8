package orderandchaos.discord.club;

import java.util.Optional;
import orderandchaos.discord.Courier;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Workers;
import orderandchaos.play.club.Bulletins;

/** Gives a bulletin to post, if its channel is open to the bot. */
public record Crier(Bulletins bulletins, BulletinViews views, Obstacles obstacles) {

    public Optional<Courier.Drawing> drawing(long id) {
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
