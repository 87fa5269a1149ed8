//! What topochart asks of Helm and kubectl, shown with scripts in their place.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::json;

use crate::helpers::*;
use crate::support::BINARY;
use crate::verdicts::*;

/// Answers from the file that has the resource's name, and from `forbidden` for those that it lists.
const KUBECTL: &str = r#"
case "$2" in *.*) echo "error: the server doesn't have a resource type \"$2\"" >&2; exit 1;; esac
read -r forbidden < forbidden
case " $forbidden " in *" $2 "*|*" $2$3 "*) echo "Error from server (Forbidden): $2 is forbidden" >&2; exit 1;; esac
[ -f "$2" ] && read -r items < "$2"
echo "{\"apiVersion\": \"v1\", \"kind\": \"List\", \"items\": [$items]}"
"#;

impl Sandbox {
    /// Puts a script on PATH that also adds its arguments to the file `calls`.
    fn stand_in(&self, program: &str, script: &str) -> &Self {
        // A child writes it, since a script that this process had open might still be busy when run.
        let install = format!("mkdir -p bin && cat > bin/{program} && chmod +x bin/{program}");
        let text = format!("#!/bin/sh\necho \"$*\" >> calls\n{script}");
        self.execute(Command::new("sh").args(["-c", &install]), &text).exits(0);
        self
    }

    /// Runs with nothing on PATH but the stand-ins.
    fn run_alone(&self, line: &str) -> Run {
        let path = format!("PATH={}", self.path("bin").display());
        self.execute(Command::new("env").args([&path, BINARY]).args(line.split(' ')), "")
    }
}

fn cluster(forbidden: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.stand_in("kubectl", KUBECTL).write("forbidden", format!("{forbidden}\n"));
    sandbox.write("deployments", deployment("web", json!({"replicas": 2}), json!({})).to_string());
    sandbox
}

#[test]
fn a_cluster_is_only_asked_to_list_what_holds_no_secret() {
    let sandbox = cluster("");
    let report = sandbox.run_alone("lint cluster:admin@kiln -o json").json();
    assert_eq!(report["workloads"][0]["name"], "web");
    let calls = sandbox.read("calls");
    assert_eq!(calls.lines().count(), 27);
    for call in calls.lines() {
        assert!(
            call.starts_with("get ") && call.ends_with(" -o json --context=admin@kiln"),
            "{call}"
        );
        assert!(!call.contains("secret") && !call.contains("configmap"), "{call}");
    }
}

#[test]
fn only_lint_reads_a_cluster() {
    let sandbox = cluster("");
    for command in [
        "render cluster:",
        "preview cluster:",
        "diff cluster: standard",
        "patch cluster: --replicas 2",
    ] {
        sandbox.run_alone(command).refuses(&["`lint` only"]);
    }
}

#[test]
fn a_kind_that_may_not_be_listed_gives_a_note() {
    let run = cluster("nodes limitranges").run_alone("lint cluster:");
    run.exits(0)
        .prints(&["web"])
        .says(&["note: cluster:", "may not list nodes, limitranges"])
        .hides("rollouts.argo");
    let sandbox = cluster("deployments--all-namespaces");
    sandbox.run_alone("lint cluster:").refuses(&["may list nothing"]);
    sandbox.run_alone("lint cluster: -n shop").prints(&["web"]).says(&["only in `shop`"]);
}

#[test]
fn no_verdict_passes_that_rests_on_a_kind_that_may_not_be_listed() {
    let without =
        |kind| Report(cluster(kind).run_alone("lint cluster: --workers 3 -o json").exits(0).json());
    without("services").workload("web").passes();
    without("poddisruptionbudgets").workload("web").has(Drain, Unchecked).otherwise(Yes);
    without("resourcequotas").workload("web").otherwise(Unchecked);
}

#[test]
fn a_cluster_that_does_not_answer_is_an_error_on_one_line() {
    let sandbox = Sandbox::new();
    sandbox.stand_in("kubectl", "echo 'connection refused' >&2; echo '::error::boo' >&2; exit 1");
    sandbox.run_alone("lint cluster:").refuses(&["connection refused"]).hides("\n::error");
    assert_eq!(sandbox.read("calls").lines().count(), 1);
}

#[test]
fn a_missing_program_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("chart/Chart.yaml", "").write("tree/kustomization.yaml", "");
    sandbox.run_alone("lint chart").refuses(&["`helm` is not on PATH"]);
    sandbox.run_alone("lint tree").refuses(&["neither `kustomize` nor `kubectl`"]);
    sandbox.run_alone("lint cluster:").refuses(&["`kubectl` is not on PATH"]);
    sandbox.run_alone("render standard").exits(0);
}

#[test]
fn no_name_reaches_a_program_as_a_flag_or_an_address() {
    let sandbox = Sandbox::new();
    sandbox.stand_in("helm", "").stand_in("kubectl", "");
    let config = "bundles:
  chart: {source: {helm: --post-renderer=sh}, values: ['https:,x.yaml']}
  tree: {source: {kustomize: --enable-exec}}";
    sandbox
        .write("topochart.yaml", config)
        .write("--post-renderer=sh/Chart.yaml", "")
        .write("--enable-exec/kustomization.yaml", "")
        .write("https:,x.yaml", "");
    sandbox.run_alone("render chart").exits(0);
    sandbox.run_alone("render tree").exits(0);
    let calls = sandbox.read("calls");
    assert!(
        calls.ends_with(" -- release-name ./--post-renderer=sh\nkustomize ./--enable-exec\n"),
        "{calls}"
    );
    assert!(!calls.contains("https"), "{calls}");
}

#[test]
fn topologies_that_give_helm_the_same_values_share_one_run() {
    let sandbox = Sandbox::new();
    let web = deployment("web", json!({}), json!({}));
    sandbox.stand_in("helm", &format!("echo '{web}'")).write("chart/Chart.yaml", "");
    sandbox.write("topochart.yaml", "source: {helm: chart}\ntopologies: {sno: [one]}");
    sandbox.write("chart/values.yaml", "replicas: 2");
    sandbox.write("values/one.yaml", "replicas: 1").run_alone("preview").exits(0);
    assert_eq!(sandbox.read("calls").lines().count(), 2);
}

#[test]
fn a_built_in_api_that_kubectl_does_not_find_is_never_taken_for_empty() {
    let failing = |resource: &str, log: &str| {
        let sandbox = cluster("");
        let complaint = format!("{log}\nerror: the server doesn't have a resource type\n");
        let script =
            format!("[ $2 = {resource} ] && echo \"{complaint}\" >&2 && exit 1\n{KUBECTL}");
        sandbox.stand_in("kubectl", &script).run_alone("lint cluster:")
    };
    for resource in ["poddisruptionbudgets", "statefulsets", "horizontalpodautoscalers"] {
        failing(resource, "").refuses(&["did not find the API", resource]);
    }
    failing("runtimeclasses", "").exits(0).says(&["note:", "runtimeclasses"]);
    let log = |group| format!("E0101 couldn't get resource list for {group}/v1alpha1: timeout");
    failing("scaledobjects.keda.sh", &log("keda.sh")).refuses(&["scaledobjects"]);
    failing("scaledobjects.keda.sh", &log("metrics.k8s.io")).exits(0).hides("E0101");
}

#[test]
fn a_program_that_never_stops_printing_is_stopped() {
    let endless =
        "line=x; for n in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16; do line=$line$line; done
        while echo $line";
    for (redirection, limit) in [("", "256 MiB of output"), (">&2", "1 MiB of messages")] {
        let sandbox = Sandbox::new();
        sandbox.stand_in("helm", &format!("{endless} {redirection}; do :; done"));
        sandbox.write("chart/Chart.yaml", "").run_alone("lint chart").refuses(&["`helm`", limit]);
    }
}

/// Starts topochart with the stand-ins first on PATH, and a temporary folder of its own. A stand-in
/// can talk to the test through the named pipe `pipe`.
fn start(sandbox: &Sandbox, line: &str) -> std::process::Child {
    sandbox.execute(Command::new("sh").args(["-c", "mkdir tmp && mkfifo pipe"]), "").exits(0);
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    let mut command = Command::new(BINARY);
    command.args(line.split(' ')).current_dir(sandbox.root());
    command.env("PATH", path).env("TMPDIR", sandbox.path("tmp"));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_login_prompt_is_shown_while_kubectl_waits_for_the_answer() {
    let sandbox = cluster("");
    let login = "[ $2 = nodes ] && printf 'Code: ' >&2 && read -r code < pipe";
    sandbox.stand_in("kubectl", &format!("{login}\n{KUBECTL}"));
    let mut child = start(&sandbox, "lint cluster:");
    let mut prompt = [0; 15];
    child.stderr.as_mut().unwrap().read_exact(&mut prompt).unwrap();
    sandbox.write("pipe", "123\n");
    assert_eq!(&prompt, b"kubectl: Code: ");
    assert!(child.wait_with_output().unwrap().status.success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_leaves_nothing_behind() {
    // A test that is run in the background inherits SIGINT as ignored, and topochart respects that.
    for signal in [Signal::TERM, Signal::HUP, Signal::INT].into_iter().filter(|it| !is_ignored(*it))
    {
        let sandbox = Sandbox::new();
        // Only the old side hangs, so that there are copies of both the values and the repository.
        let helm = "case \"$*\" in *./chart) exit;; esac
            trap '' INT TERM HUP; exec > pipe; sleep 60 & echo $$; wait";
        sandbox
            .stand_in("helm", helm)
            .write("chart/Chart.yaml", "")
            .write("a.yaml", "a: b")
            .commit();
        let child = start(&sandbox, "diff --ref HEAD chart -f a.yaml");
        let mut pipe = BufReader::new(std::fs::File::open(sandbox.path("pipe")).unwrap());
        let mut helm_id = String::new();
        pipe.read_line(&mut helm_id).unwrap();
        let copies = || sandbox.path("tmp").read_dir().unwrap().count();
        assert!(copies() >= 2);

        kill_process(Pid::from_child(&child), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), copies()), (Some(signal.as_raw()), 0));
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(
            test_kill_process(Pid::from_raw(helm_id.trim().parse().unwrap()).unwrap()).is_err()
        );
        // The pipe ends only when what the script started is gone too.
        assert_eq!(pipe.read_line(&mut helm_id).unwrap(), 0);
    }
}

#[cfg(target_os = "linux")]
fn is_ignored(signal: Signal) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
    u64::from_str_radix(mask.trim(), 16).unwrap() & (1 << (signal.as_raw() - 1)) != 0
}
