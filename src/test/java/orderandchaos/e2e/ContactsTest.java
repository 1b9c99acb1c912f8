package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import orderandchaos.discord.text.Contacts;
import org.junit.jupiter.api.Test;

class ContactsTest extends WithBot {
    private Contacts contacts = Contacts.NONE;

    @Override
    protected Contacts contacts() {
        return contacts;
    }

    @Test
    void helpAndPrivacyShowWhatTheOwnerHasSet() {
        assertThat(ann.in(general).command("help").text()).doesNotContain("privacy policy", "Report a problem");

        restartWith("https://example.org/our_own_policy", "bot_owner@example.org");

        for (String command : new String[] {"help", "privacy"}) {
            assertThat(ann.in(general).command(command).text().lines())
                    .contains(
                            "Read the privacy policy at <https://example.org/our_own_policy>",
                            "Report a problem to `bot_owner@example.org`");
        }
    }

    @Test
    void theLongestAddressesThatTheSettingsAllowFit() {
        String longest = "https://example.org/" + "a".repeat(280);

        restartWith(longest, longest);

        assertThat(ann.in(general).command("help").text()).contains("Report a problem to <" + longest + ">");
        assertThat(ann.in(general).command("privacy").text()).contains("policy at <" + longest + ">");
    }

    private void restartWith(String policy, String problems) {
        contacts = new Contacts(Optional.of(policy), Optional.of(problems));
        restart();
    }
}
