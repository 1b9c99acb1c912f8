package orderandchaos.app.settings;

/** Where health and metrics are served; port 0 turns them off. */
public record HttpSettings(String address, int port) {
    private static final int LAST_PORT = 65_535;
    public static final HttpSettings DEFAULT = new HttpSettings("127.0.0.1", 0);

    public HttpSettings {
        if (port < 0 || port > LAST_PORT) {
            throw new IllegalArgumentException("there is no port " + port);
        }
    }

    public boolean isOn() {
        return port != 0;
    }
}
