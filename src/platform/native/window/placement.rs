//! The size and position of a new window.

use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
/// Room for the title bar and for a task bar or a dock. winit cannot tell how much of a screen those cover.
const SCREEN_MARGIN: LogicalSize<f64> = LogicalSize::new(80.0, 130.0);

/// `size` is in pixels. Without it, the window has the usual size, or less on a small screen.
pub fn window_attributes(event_loop: &ActiveEventLoop, size: Option<[u32; 2]>) -> WindowAttributes {
    let attributes = Window::default_attributes().with_title("Triad");
    if let Some(size) = size {
        return attributes.with_inner_size(PhysicalSize::<u32>::from(size));
    }
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let Some(monitor) = monitor.filter(|monitor| monitor.size().height > 0) else {
        return attributes.with_inner_size(USUAL_SIZE);
    };
    let size = size_that_fits(monitor.size().to_logical(monitor.scale_factor()));
    let attributes = attributes.with_inner_size(size);
    if !cfg!(windows) {
        return attributes;
    }
    // Windows puts each new window lower than the last, even if its bottom is then off the screen.
    let pixels = size.to_physical::<i32>(monitor.scale_factor());
    let screen = monitor.size().cast::<i32>();
    attributes.with_position(PhysicalPosition::new(
        monitor.position().x + (screen.width - pixels.width) / 2,
        monitor.position().y + (screen.height - pixels.height) / 4,
    ))
}

fn size_that_fits(screen: LogicalSize<f64>) -> LogicalSize<f64> {
    let across = (screen.width - SCREEN_MARGIN.width) / USUAL_SIZE.width;
    let down = (screen.height - SCREEN_MARGIN.height) / USUAL_SIZE.height;
    let scale = across.min(down).clamp(0.25, 1.0);
    LogicalSize::new((USUAL_SIZE.width * scale).round(), (USUAL_SIZE.height * scale).round())
}
