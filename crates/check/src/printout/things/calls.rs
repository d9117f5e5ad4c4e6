//! Knows the parameters of the usual look-at, projection and transform functions.
//! It labels a call's arguments with their names, so that they are then read like any other named values.

use super::Pool;
use super::entry::Entry;
use crate::printout::syntax::last_name;
use crate::printout::words::{Words, is_one_of};

/// The functions that add one step to a transform. Their arguments stay together as one entry.
const STEPS: &str = "translate gltranslatef gltranslated rotate glrotatef glrotated scale glscalef glscaled";

const USUAL_PERSPECTIVE: &str = "fov aspect near far";
const OTHER_PERSPECTIVES: [&str; 4] =
    ["fov near far aspect", "aspect fov near far", "near far fov aspect", "near far aspect fov"];
/// Words in the names of the functions that are known to take [`USUAL_PERSPECTIVE`].
const LIBRARIES: &str = "glm glu three perspectivecamera mat4 matrix4x4 xmmatrix d3dx perspectivem pyrr";

pub(super) fn is_step(function: &str) -> bool {
    let is_library_function = function.starts_with("gl") || !function.contains(['.', ':']);
    is_library_function && function != "scale" && is_one_of(&last_name(function), STEPS)
}

pub(super) fn is_known(function: &str) -> bool {
    is_step(function)
        || Words::of(own_name(function)).has("lookat lookto perspective persp ortho orthographic frustum")
}

/// Returns the name of the function itself, or of the type if the function is its constructor.
fn own_name(function: &str) -> &str {
    let function = function.trim_end_matches("::new");
    function.rsplit([':', '.', '>']).next().unwrap_or(function)
}

/// Returns the arguments of a call, each labelled with its parameter's name. `variable` is what the call is assigned to.
pub(super) fn named_arguments(
    function: &str,
    variable: &str,
    mut arguments: Vec<Entry>,
    scope: usize,
) -> Vec<Entry> {
    let mut result = if is_step(function) {
        step(variable, arguments, scope)
    } else {
        let name = Words::of(own_name(function));
        drop_output_arguments(function, &mut arguments);
        if name.has("lookat lookto") {
            arguments = in_triples(arguments);
        }
        let is_named = arguments.iter().any(|argument| !argument.label.is_empty());
        let mut parameters = parameters(function, &name, if is_named { 4 } else { arguments.len() });
        let has_own_order =
            parameters == USUAL_PERSPECTIVE && !is_named && !Words::of(function).has(LIBRARIES);
        if has_own_order {
            parameters = own_perspective_parameters(&arguments);
        }
        if parameters.split(' ').count() != arguments.len() && !is_named {
            let mut names: Vec<String> =
                arguments.into_iter().flat_map(|argument| argument.unknown).collect();
            names.push(function.into());
            return vec![Entry { scope, ..Entry::of_unknown(&names) }];
        }
        for (argument, parameter) in arguments.iter_mut().zip(parameters.split(' ')) {
            if argument.label.is_empty() {
                argument.label = parameter.into();
                argument.is_label_guessed = has_own_order && parameters != USUAL_PERSPECTIVE;
            }
        }
        arguments
    };
    // `camera.lookAt(target)` is only one of the camera's settings.
    let is_setting = result.len() == 1 && result[0].label == "target";
    for argument in result.iter_mut().filter(|argument| argument.call.is_empty() && !is_setting) {
        argument.call = function.into();
    }
    result
}

/// Returns the names of the parameters of the function that takes `count` arguments.
fn parameters(function: &str, name: &Words, count: usize) -> &'static str {
    let is_three_js = name.has("camera make");
    match count {
        1 if name.has("lookat") => "target",
        _ if name.has("lookto") => "eye direction up",
        _ if name.has("lookat") => "eye target up",
        6 if is_three_js => "left right top bottom near far",
        6 => "left right bottom top near far",
        _ if name.has("frustum") => "left right bottom top near far",
        _ if name.has("ortho") && !name.has("lh rh") => "left right bottom top",
        _ if name.has("ortho orthographic") => "width height near far",
        5 => "fov width height near far",
        3 if name.has("infinite") => "fov aspect near",
        _ if name.has("xmmatrix d3dx create") && !name.has("fov fieldofview projection") => {
            "width height near far"
        }
        // nalgebra takes the aspect first.
        _ if function.ends_with("3::new") || name.has("newperspective") => "aspect fov near far",
        _ => USUAL_PERSPECTIVE,
    }
}

/// People who write their own perspective function choose their own order. This returns the first order in which
/// the values are believable, or the usual order if there is none.
fn own_perspective_parameters(arguments: &[Entry]) -> &'static str {
    let is_believable = |parameters: &&str| {
        let value = |name: &str| {
            let mut pairs = parameters.split(' ').zip(arguments);
            pairs
                .find(|pair| pair.0 == name && pair.1.len() == 1)
                .map_or(f64::NAN, |pair| pair.1.numbers[0].value)
        };
        let [fov, aspect, near, far] = ["fov", "aspect", "near", "far"].map(value);
        let is_wrong_aspect = aspect < 0.3 || aspect > 4.0;
        (0.3..180.0).contains(&fov) && !is_wrong_aspect && near > 0.0 && far > 2.0 * near
    };
    [USUAL_PERSPECTIVE].into_iter().chain(OTHER_PERSPECTIVES).find(is_believable).unwrap_or(USUAL_PERSPECTIVE)
}

/// Returns a sentence about the order of a call's arguments, if that order is only a guess and is unusual.
pub(super) fn note_on_order(call: &Pool) -> Option<String> {
    let (_, first) = call.entries.first()?;
    let labels: Vec<&str> = call.entries.iter().map(|(_, argument)| argument.label.as_str()).collect();
    first.is_label_guessed.then(|| {
        format!(
            "The arguments were taken as ({}), because their values suit that order. Most libraries take \
             (fov, aspect, near, far), so check the order that this function takes.",
            labels.join(", ")
        )
    })
}

/// gl-matrix, D3DX, Android and cglm write their result into one of the arguments.
fn drop_output_arguments(function: &str, arguments: &mut Vec<Entry>) {
    let is_output = |argument: Option<&Entry>| argument.is_some_and(|argument| argument.known == 0);
    let words = Words::of(function);
    if function.ends_with('M') && is_output(arguments.first()) {
        arguments.drain(..arguments.len().min(2));
    } else if function.starts_with("glm_")
        || function.starts_with("mat4.") && arguments.len() > 4 && arguments[0].known > 0
    {
        arguments.pop_if(|last| last.known == 0);
    } else if (words.has("d3dx") || function.contains("mat4."))
        && is_output(arguments.first())
        && matches!(arguments.len(), 4 | 5 | 7)
    {
        arguments.remove(0);
    }
}

/// Groups single numbers in threes, as `gluLookAt` takes them.
fn in_triples(arguments: Vec<Entry>) -> Vec<Entry> {
    let is_three_variables = arguments.len() == 3 && arguments.iter().all(|argument| argument.known == 0);
    if is_three_variables
        || arguments.iter().any(|argument| argument.len() != 1)
        || !arguments.len().is_multiple_of(3)
    {
        return arguments;
    }
    arguments
        .chunks(3)
        .map(|triple| Entry { label: String::new(), ..Entry::of_cells(triple.to_vec()) })
        .collect()
}

/// Returns the numbers of a call such as `translate(model, vec3(1, 2, 3))`, after the steps inside its first argument.
fn step(variable: &str, mut arguments: Vec<Entry>, scope: usize) -> Vec<Entry> {
    let inner_steps = arguments.iter().take_while(|argument| !argument.call.is_empty()).count();
    let mut result: Vec<Entry> = arguments.drain(..inner_steps).collect();
    let is_start = |first: &Entry| {
        let is_identity = first.len() == 16
            && first.values().iter().enumerate().all(|(index, &cell)| cell == f64::from(index % 5 == 0));
        is_identity || first.is_word && first.unknown[0] == super::entry::last_word(variable)
    };
    if arguments.first().is_some_and(is_start) {
        arguments.remove(0);
    }
    result.push(Entry { scope, ..Entry::of_cells(arguments) });
    for step in &mut result {
        step.label = variable.into();
    }
    result
}
