//! A throwaway control plane on 127.0.0.1, with kubectl as its client.

use std::fs::File;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Run, Sandbox};

const PROGRAMS: [&str; 5] =
    ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl"];

pub struct ControlPlane {
    /// First, so that the servers stop before their folder goes.
    servers: Servers,
    pub sandbox: Sandbox,
}

struct Servers(Vec<Child>);

impl Drop for Servers {
    fn drop(&mut self) {
        for server in self.0.iter_mut().rev() {
            server.kill().and_then(|()| server.wait()).ok();
        }
    }
}

impl ControlPlane {
    pub fn start() -> Self {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let missing = PROGRAMS.map(|name| {
            std::env::split_paths(&path).all(|folder| !folder.join(name).is_file()).then_some(name)
        });
        assert!(
            missing.iter().all(Option::is_none),
            "not on PATH: {}\nto get them: micromamba create -p DIR -c conda-forge kubernetes-server kubernetes-client etcd, \
             and then put DIR/bin on PATH",
            Vec::from_iter(missing.into_iter().flatten()).join(", "),
        );
        let ports = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [store, peer, api] = ports.map(|listener| listener.local_addr().unwrap().port());
        let mut plane = Self { servers: Servers(Vec::new()), sandbox: Sandbox::new() };
        plane.write_credentials(api);
        plane.serve(&format!(
            "etcd --data-dir=etcd --unsafe-no-fsync --listen-client-urls=http://127.0.0.1:{store} \
             --advertise-client-urls=http://127.0.0.1:{store} --listen-peer-urls=http://127.0.0.1:{peer}"
        ));
        // Nothing uses service account tokens, so the serving key can stand in as their key. The two
        // admission plugins would wait for controllers that do not run.
        plane.serve(&format!(
            "kube-apiserver --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --secure-port={api} \
             --etcd-servers=http://127.0.0.1:{store} --cert-dir=tls --token-auth-file=token.csv --anonymous-auth=false \
             --endpoint-reconciler-type=none --service-cluster-ip-range=10.96.0.0/24 --service-account-issuer=test \
             --service-account-key-file=tls/apiserver.key --service-account-signing-key-file=tls/apiserver.key \
             --disable-admission-plugins=ServiceAccount,TaintNodesByCondition"
        ));
        let deadline = Instant::now() + Duration::from_secs(120);
        while plane.kubectl("get --raw /readyz").code != 0 {
            assert!(
                Instant::now() < deadline,
                "{}",
                std::fs::read_to_string(plane.sandbox.path("kube-apiserver.log")).unwrap()
            );
            std::thread::sleep(Duration::from_millis(300));
        }
        let common = "--kubeconfig=kubeconfig --secure-port=0 --leader-elect=false";
        plane.serve(&format!(
            "kube-controller-manager {common} --controllers=deployment,replicaset,disruption"
        ));
        plane.serve(&format!("kube-scheduler {common}"));
        plane
    }

    fn write_credentials(&self, port: u16) {
        let token = format!("{:x}", fastrand::u128(..));
        let config = json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "test",
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
            "clusters": [{"name": "test", "cluster": {"server": format!("https://127.0.0.1:{port}"), "certificate-authority": "tls/apiserver.crt"}}],
            "users": [{"name": "test", "user": {"token": token}}],
        });
        self.sandbox
            .write("kubeconfig", config.to_string())
            .write("token.csv", format!("{token},test,test,system:masters\n"));
    }

    fn serve(&mut self, line: &str) {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap();
        let log = File::create(self.sandbox.path(&format!("{program}.log"))).unwrap();
        let mut command = Command::new(program);
        // No proxy and no real cluster's settings may apply.
        command
            .args(words)
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .current_dir(self.sandbox.root());
        self.servers.0.push(command.stdout(Stdio::null()).stderr(log).spawn().unwrap());
    }

    /// Runs a command line whose arguments hold no spaces.
    pub fn kubectl(&self, line: &str) -> Run {
        self.kubectl_with(line, &[])
    }

    /// Also passes the objects as its file.
    pub fn kubectl_with(&self, line: &str, objects: &[Value]) -> Run {
        let mut command = Command::new("kubectl");
        command
            .args(["--kubeconfig=kubeconfig", "--cache-dir=cache"])
            .args(line.split_whitespace());
        command.args((!objects.is_empty()).then_some("--filename=-"));
        self.sandbox.execute(
            &mut command,
            &String::from_iter(objects.iter().map(|object| format!("{object}\n"))),
        )
    }

    /// Does a kubelet's part for every node while `job` runs: pods become ready, and deleted ones go.
    pub fn with_kubelet(&self, job: impl FnOnce() + Send) {
        // Long ago, so that `minReadySeconds` has passed.
        let ready = json!({"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": "2020-01-01T00:00:00Z"}]}});
        std::thread::scope(|scope| {
            let job = scope.spawn(job);
            while !job.is_finished() {
                let pods = self.kubectl("get pods --all-namespaces -o json").json();
                for pod in pods["items"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(|pod| pod["spec"]["nodeName"].is_string())
                {
                    let [name, namespace] =
                        ["name", "namespace"].map(|key| pod["metadata"][key].as_str().unwrap());
                    if pod["metadata"]["deletionTimestamp"].is_string() {
                        self.kubectl(&format!(
                            "delete pod {name} -n {namespace} --force --wait=false"
                        ));
                    } else if pod["status"]["phase"] != "Running" {
                        self.kubectl(&format!(
                            "patch pod {name} -n {namespace} --subresource=status -p {ready}"
                        ));
                    }
                }
                std::thread::sleep(Duration::from_millis(100));
            }
        });
    }
}
