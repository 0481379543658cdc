//! Getting a certificate for `serve --domain`, and renewing it, by ACME.

use std::{
    error::Error,
    fs::DirBuilder,
    io::{self, Write},
    net::IpAddr,
    path::{Path, PathBuf},
    sync::Arc,
};

use futures_lite::{StreamExt, future::block_on};
use ludo_store::Folder;
use rustls::{
    ClientConfig, RootCertStore, ServerConfig,
    crypto::ring,
    pki_types::{CertificateDer, DnsName, pem::PemObject},
};
use rustls_acme::{
    AcmeConfig, AcmeState, EventError, EventOk,
    acme::{ACME_TLS_ALPN_NAME, LETS_ENCRYPT_PRODUCTION_DIRECTORY},
    caches::DirCache,
};

#[derive(clap::Args)]
pub struct CertificateFlags {
    /// Serve https under this name, with a certificate that is fetched and renewed by itself. The name must lead to
    /// this machine's port 443. Giving it accepts the terms of the authority, which is Let's Encrypt unless another is named.
    #[arg(long, value_name = "NAME", value_parser = domain, conflicts_with = "proxy")]
    pub domain: Option<String>,
    /// The directory of another authority.
    #[arg(long, value_name = "URL", requires = "domain")]
    acme_directory: Option<String>,
    /// The certificate that a private authority's own address is trusted by.
    #[arg(long, value_name = "FILE", requires = "acme_directory")]
    acme_root: Option<PathBuf>,
}

fn domain(typed: &str) -> Result<String, &'static str> {
    let name = typed.trim().trim_end_matches('.').to_ascii_lowercase();
    let is_name = DnsName::try_from(name.as_str()).is_ok() && name.contains('.') && name.parse::<IpAddr>().is_err();
    is_name.then_some(name).ok_or("give a bare name such as ludo.example.org, with no https://, port or path")
}

/// A domain's certificate, which may be yet to come.
pub struct Certificate {
    domain: String,
    state: AcmeState<io::Error>,
}

impl Certificate {
    /// The one that `flags` ask for, if they do. It is kept in `folder`, and nobody is called yet.
    pub fn new(flags: &CertificateFlags, folder: &Folder) -> Result<Option<Self>, Box<dyn Error>> {
        let Some(domain) = flags.domain.clone() else { return Ok(None) };
        let kept_in = folder.path().join("certificates");
        make_private(&kept_in).map_err(|error| format!("{}: {error}", kept_in.display()))?;
        let directory = flags.acme_directory.as_deref().unwrap_or(LETS_ENCRYPT_PRODUCTION_DIRECTORY);
        let mut config = AcmeConfig::new([&domain]).directory(directory).cache(DirCache::new(kept_in));
        if let Some(root) = &flags.acme_root {
            let client = trusting(root).map_err(|error| format!("--acme-root: {}: {error}", root.display()))?;
            config = config.client_tls_config(Arc::new(client));
        }
        Ok(Some(Self { domain, state: config.state() }))
    }

    /// Answers guests with the latest certificate, and the authority with the proof that it asks for.
    pub fn tls(&self) -> Arc<ServerConfig> {
        let mut config = Arc::unwrap_or_clone(self.state.default_rustls_config());
        config.alpn_protocols = vec![b"http/1.1".into(), ACME_TLS_ALPN_NAME.into()];
        Arc::new(config)
    }

    /// Gets it, and renews it when a third of its time is left. It tries again after every failure, and never returns.
    pub fn keep_current(mut self) {
        let domain = self.domain;
        while let Some(event) = block_on(self.state.next()) {
            let line = match event {
                Ok(EventOk::DeployedCachedCert) => format!("note: {domain} has its certificate from before"),
                Ok(EventOk::DeployedNewCert) => format!("note: {domain} has a new certificate"),
                Ok(EventOk::CertCacheStore | EventOk::AccountCacheStore) => continue,
                Err(EventError::Order(cause)) => format!(
                    "warning: {domain} got no new certificate, and will ask again. Check that this machine reaches \
                     the authority, and that the name leads to its port 443. The cause: {cause}"
                ),
                Err(cause) => format!("warning: the certificate of {domain}: {cause}"),
            };
            let _ = writeln!(io::stderr(), "{line}");
        }
    }
}

/// The folder will hold private keys.
fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but needs only a C compiler on every system")]
fn trusting(root: &Path) -> Result<ClientConfig, Box<dyn Error>> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(root)?)?;
    let builder = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()))
        .with_safe_default_protocol_versions()?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth())
}

#[test]
fn a_domain_is_a_bare_name() {
    assert_eq!(domain(" Ludo.Example.org. "), Ok("ludo.example.org".into()));
    for bad in ["", "ludo", "https://ludo.test", "ludo.test:443", "ludo.test/a", "127.0.0.1", "*.ludo.test", "a b.test"]
    {
        assert!(domain(bad).is_err(), "{bad}");
    }
}
