//! An answer to a trial is never submitted.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::scripts::Project;
use crate::harness::{JETS, assert_says};

/// Sends its argument to the site, through the proxy if one is named. It fails without a reply, and
/// else prints that on descriptor 4, if that is open.
const SUBMIT: &str = r#"
to=$SITE; [ -n "$no_proxy$NO_PROXY" ] || to=${http_proxy:-$SITE}; to=${to#http://}
exec 3<>"/dev/tcp/${to%:*}/${to#*:}" && echo "$1" >&3 && read -r reply <&3 || exit
echo "$reply" 2>/dev/null >&4 || true
"#;

/// Starts a site. It gives its address, and the answers that reach it.
fn site() -> (String, Receiver<String>) {
    let site = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", site.local_addr().unwrap());
    let (sender, submitted) = mpsc::channel();
    thread::spawn(move || {
        for mut call in site.incoming().flatten() {
            sender.send(BufReader::new(&call).lines().next().unwrap().unwrap()).unwrap();
            call.write_all(b"thanks\n").unwrap();
        }
    });
    (url, submitted)
}

/// Checks a script in which `submit` sends to a site. It gives the exit code, all that was printed,
/// and the answers that reached the site.
fn check(text: &str) -> (i32, String, Vec<String>) {
    let (url, submitted) = site();
    let text =
        format!("submit() {{ bash submit $1 || exit; }}; two=$(solve day17 -p 2 $1); {text}");
    let project = Project::new(&[("mine", &text), ("submit", SUBMIT)]);
    project.write("input.txt", JETS);
    project.write("backup", JETS);
    let mut solve = project.shell("solve day17 -p 2 input.txt --my-program ./mine {} 2>&1");
    let output = solve.env("SITE", url).env("no_proxy", "127.0.0.1").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    (output.status.code().unwrap(), report, submitted.try_iter().collect())
}

#[test]
fn only_the_answer_to_the_users_own_input_reaches_the_site() {
    let (code, report, submitted) = check("echo $two; submit $two");
    assert_eq!((code, submitted), (0, vec!["1514285714288".to_owned(); 3]), "{report}");
    assert_says(&report, "on our test inputs, where we block the network");
}

#[test]
fn a_wrong_answer_is_judged_although_its_submitting_fails() {
    let (code, report, _) = check("echo $((two + 2)); submit $((two + 2))");
    assert!(code == 3 && report.contains("each answer is 2 rows too high"), "{report}");
}

#[test]
fn a_program_that_needs_the_network_to_answer_is_refused() {
    // The second needs it on a few of our inputs alone.
    for text in ["submit 1; echo $two", "[ $((two % 3)) != 0 ] || submit 1; echo $two"] {
        let (code, error, _) = check(text);
        assert!(code == 1 && error.contains("it tried to use the network"), "{text}: {error}");
    }
}

#[test]
fn every_usual_proxy_is_ours_on_a_trial() {
    let ours = r#"[ "$http_proxy" = "$HTTP_PROXY" ] && [ "$NODE_USE_ENV_PROXY" = 1 ] &&
        [ "$https_proxy $HTTPS_PROXY $all_proxy $ALL_PROXY" = "$p $p $p $p" ]"#;
    let text =
        format!("p=${{http_proxy:-none}}; cmp -s $1 $REAL/input.txt || {{ {ours}; }} && echo $two");
    let (code, report, _) = check(&text);
    assert_eq!(code, 0, "{report}");
}

#[test]
fn a_tool_that_asks_its_registry_on_each_run_is_told_to_use_its_cache() {
    for offline in [r#""$npm_config_offline" = true"#, r#""$UV_OFFLINE" = 1"#] {
        let (code, report, _) = check(&format!("[ {offline} ] || submit version; echo $two"));
        assert_eq!(code, 0, "{offline}: {report}");
    }
}

#[test]
fn the_last_run_does_not_empty_a_file_that_comes_from_the_network() {
    let fetch = "{ bash submit 1 && cat backup; } >input.txt";
    for (text, due) in
        [(format!("{fetch} || exit; solve day17 input.txt"), 1), (format!("echo $two; {fetch}"), 0)]
    {
        let (code, report, _) = check(&text);
        assert!(code == due && !report.contains("changed during"), "{text}: {report}");
    }
}

/// Checks a script in `aoc`, in which `ask` prints the site's reply. It gives what the `file` then holds.
fn saved_reply(part: u8, text: &str, file: &str) -> String {
    let text = format!("ask() {{ bash submit 1 4>&1; }}; solve day17 $1; {text}; exit 0");
    let project = Project::new(&[("aoc/mine", &text), ("aoc/submit", SUBMIT)]);
    project.write("aoc/input.txt", JETS);
    let line = format!(
        "mkdir home; export HOME=$REAL/home; cd aoc; mkdir build .cache
        solve day17 -p {part} input.txt --my-program ./mine {{}} >&2 && cat {file}"
    );
    let output = project.shell(&line).env("SITE", site().0).env("no_proxy", "127.0.0.1").output();
    let output = output.unwrap();
    assert!(output.status.success(), "{text}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_reply_that_is_saved_out_of_sight_is_kept() {
    for file in ["build/reply.txt", ".cache/reply.txt", "../reply.txt", "~/reply.txt"] {
        assert_eq!(saved_reply(2, &format!("ask >{file}"), file), "thanks\n", "{file}");
    }
}

#[test]
fn a_reply_that_only_the_users_own_input_asks_for_is_kept() {
    let text = "cmp -s $1 $REAL/aoc/input.txt && ask >reply.txt";
    assert_eq!(saved_reply(2, text, "reply.txt"), "thanks\n");
}

#[test]
#[ignore = "slow"]
fn a_reply_that_is_saved_after_a_slow_part_2_is_kept() {
    assert_eq!(saved_reply(1, "sleep 2; ask >reply.txt", "reply.txt"), "thanks\n");
}

#[test]
fn a_repeat_of_the_users_own_input_has_no_proxy_of_ours() {
    let own = "cmp -s $1 $REAL/input.txt && submit 1";
    let (code, report, _) = check(&format!("{own}; echo $((two + 2))"));
    assert!(code == 3 && report.contains("each answer is 2 rows too high"), "{report}");
}

#[test]
fn node_does_not_warn_of_our_proxy() {
    let warn = r#"if [ "$NODE_USE_ENV_PROXY" = 1 ] && [ "$NODE_NO_WARNINGS" != 1 ]; then
        echo >>runs; echo "(node:$((4000 + $(wc -l <runs)))) Warning: experimental" >&2; fi"#;
    let (code, report, _) = check(&format!("{warn}; echo $two"));
    assert_eq!(code, 0, "{report}");
}
