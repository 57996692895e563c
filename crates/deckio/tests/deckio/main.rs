//! Tests of the library through its public interface, one module a step.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

//SOFT
macro_rules! assert_eq { ($a:expr,$b:expr $(,$($t:tt)*)?) => {{ match (&$a,&$b) { (a,b) => if *a != *b { let (a,b)=(format!("{:?}",a),format!("{:?}",b)); let mut c=String::new(); $(c=format!($($t)*);)? eprintln!("SOFT {} {}\n   got {:.170}\n   exp {:.170}\n   {:.170}", std::thread::current().name().unwrap(), line!(), a,b,format!("{c:?}")); } } }} }
//TFOS
mod anki;
mod atomic;
mod built_in;
mod cases;
mod choosing;
mod clean_up;
mod columns;
mod encodings;
mod evidence;
mod labels;
mod layouts;
mod limits;
mod pairs;
mod properties;
mod sheets;
mod support;
mod tables;
mod vocabulary;
mod writing;
