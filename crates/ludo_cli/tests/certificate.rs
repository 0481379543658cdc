//! `serve --domain`, against Debian's pebble: an authority for tests, on loopback.

#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader, Lines},
    net::{TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Child, ChildStderr, Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::json;

const DOMAIN: &str = "ludo.test";
/// A certificate is renewed when a third of this is left.
const VALID_SECONDS: u32 = 15;

/// A program that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn free_ports<const N: usize>() -> [u16; N] {
    [(); N].map(|()| TcpListener::bind("127.0.0.1:0").unwrap()).map(|listener| listener.local_addr().unwrap().port())
}

/// Runs a command line whose words hold no spaces, in `home`.
fn command(home: &Path, line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap());
    command.args(words).current_dir(home).stdout(Stdio::null());
    command
}

fn wait_for(port: u16) {
    let is_up =
        |_| TcpStream::connect(("127.0.0.1", port)).inspect_err(|_| thread::sleep(Duration::from_millis(50))).is_ok();
    assert!((0..600).any(is_up), "nothing listens at {port}");
}

/// Makes `root.pem`, and under it the certificate of the authority's own address.
fn make_roots(home: &Path) {
    let request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1";
    let own = "-CA root.pem -CAkey root.key -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
    for line in [
        format!("{request} -subj /CN=root -keyout root.key -out root.pem"),
        format!("{request} -subj /CN=localhost -keyout own.key -out own.pem {own}"),
    ] {
        assert!(command(home, &line).output().expect("`scripts/test` installs openssl").status.success());
    }
}

/// The authority, and a name server by which every name leads to this machine.
fn authority(home: &Path, [acme, management, served]: [u16; 3]) -> [Running; 2] {
    let [names, names_management] = free_ports();
    let config = json!({"pebble": {
        "listenAddress": format!("127.0.0.1:{acme}"),
        "managementListenAddress": format!("127.0.0.1:{management}"),
        "certificate": "own.pem",
        "privateKey": "own.key",
        "tlsPort": served,
        "certificateValidityPeriod": VALID_SECONDS,
    }});
    fs::write(home.join("pebble.json"), config.to_string()).unwrap();
    let name_server = format!(
        "pebble-challtestsrv -dns01 127.0.0.1:{names} -management 127.0.0.1:{names_management} \
         -defaultIPv6= -http01= -https01= -tlsalpn01="
    );
    let pebble = format!("pebble -config pebble.json -dnsserver 127.0.0.1:{names}");
    let settings = [("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0"), ("PEBBLE_AUTHZREUSE", "0")];
    let run =
        |line: String| Running(command(home, &line).envs(settings).spawn().expect("`scripts/test` installs pebble"));
    let running = [name_server, pebble].map(run);
    [names_management, acme, management].into_iter().for_each(wait_for);
    running
}

/// The server, its link, and what it goes on to remark.
fn serve(home: &Path, served: u16, acme: u16) -> (Running, String, Lines<BufReader<ChildStderr>>) {
    let flags = format!(
        "serve --seats human,easy,-,- --domain {DOMAIN} --listen 127.0.0.1:{served} \
         --acme-directory https://localhost:{acme}/dir --acme-root root.pem"
    );
    let mut server = Command::new(env!("CARGO_BIN_EXE_ludo-cli"));
    server.args(flags.split_whitespace()).current_dir(home).env("LUDO_HOME", home);
    let mut server = Running(server.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let link = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let remarks = BufReader::new(server.0.stderr.take().unwrap()).lines();
    (server, link, remarks)
}

/// What curl prints, with the status and the certificates after it.
fn curl(home: &Path, arguments: &str) -> String {
    let line =
        format!("curl --silent --show-error --noproxy * --max-time 2 --write-out %{{http_code}}%{{certs}} {arguments}");
    let output = command(home, &line).stdout(Stdio::piped()).output().unwrap();
    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into()
}

#[test]
fn a_server_gets_its_certificate_renews_it_and_keeps_it() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let [acme, management, served] = free_ports();
    make_roots(home);
    let (server, link, mut remarks) = serve(home, served, acme);
    assert!(link.starts_with(&format!("join: https://{DOMAIN}:{served}/#")), "{link}");
    let warning = remarks.next().unwrap().unwrap();
    assert!(warning.contains("got no new certificate, and will ask again"), "{warning}");

    let authority = authority(home, [acme, management, served]);
    curl(home, &format!("--cacert root.pem --output issuer.pem https://localhost:{management}/roots/0"));
    let guest = format!("--cacert issuer.pem --resolve {DOMAIN}:{served}:127.0.0.1 https://{DOMAIN}:{served}");
    let [first, renewed] = [(); 2].map(|()| {
        let mut soon = remarks.by_ref().take(6).map(Result::unwrap);
        assert!(soon.any(|line| line == format!("note: {DOMAIN} has a new certificate")));
        curl(home, &format!("{guest}/"))
    });
    assert!([&first, &renewed].iter().all(|page| page.contains("</html>\n200")), "{first}{renewed}");
    assert_ne!(first, renewed);
    let upgrade =
        "-H Connection:upgrade -H Upgrade:websocket -H Sec-WebSocket-Version:13 -H Sec-WebSocket-Key:bHVkbw==";
    assert!(curl(home, &format!("--include {upgrade} {guest}/ws")).starts_with("HTTP/1.1 101"));
    assert_eq!(fs::metadata(home.join("certificates")).unwrap().permissions().mode() & 0o077, 0);

    drop((server, authority));
    let (_server, same_link, mut remarks) = serve(home, served, acme);
    assert_eq!(remarks.next().unwrap().unwrap(), format!("note: {DOMAIN} has its certificate from before"));
    assert_eq!((same_link, curl(home, &format!("{guest}/"))), (link, renewed));
}
