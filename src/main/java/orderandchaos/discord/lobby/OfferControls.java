package orderandchaos.discord.lobby;

import orderandchaos.discord.board.Boards;
import orderandchaos.discord.game.AiStart;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.lobby.Offers;

/** The buttons on an offer. Their ids hold the offer's. */
public record OfferControls(Offers offers, Challenges challenges, OfferMessages messages, Boards boards, AiStart ai)
        implements Controls {
    static final String FEATURE = "offer";

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        long offerId = press.id().number(0);
        switch (press.id().action()) {
            case "accept" ->
                press.onSuccess(
                        challenges.accept(press.person(), offerId, press.message()),
                        game -> boards.show(game.id(), press));
            case "decline" ->
                press.onSuccess(
                        offers.decline(press.userId(), offerId, press.message()),
                        offer -> messages.closed(offerId, press));
            case "withdraw", "leave" ->
                press.onSuccess(
                        offers.withdraw(press.userId(), offerId, press.message()),
                        offer -> messages.closed(offerId, press));
            case "revoke" ->
                press.onSuccess(offers.withdraw(press.userId(), offerId, null), offer -> {
                    press.replace(messages.earlierInvites(press.words(), offers.openInvitesOf(press.userId())));
                    messages.changed(offer);
                });
            case "ai" ->
                press.onSuccess(offers.withdraw(press.userId(), offerId, press.message()), offer -> {
                    messages.closed(offerId, press);
                    ai.from(press);
                });
            default -> throw new ComponentId.UnknownException();
        }
    }
}
