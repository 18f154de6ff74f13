#import "controller_ios.h"

// Gio's side, whose header is not on any search path.
@interface GioViewController : UIViewController
@end
void gio_onOpenURI(CFTypeRef uri);
void gio_onKey(CFTypeRef name, int shift);

@implementation HanoiViewController {
	// Only this child takes on the app's theme, so the parent's traits stay the system's.
	GioViewController *_gio;
	HanoiPrefsListener _listener;
}

+ (HanoiViewController *)shared {
	static HanoiViewController *shared;
	if (shared == nil) {
		shared = [[HanoiViewController alloc] initWithNibName:nil bundle:nil];
	}
	return shared;
}

#pragma mark Hosting Gio

static void fill(UIView *parent, UIView *child) {
	child.frame = parent.bounds;
	child.autoresizingMask = UIViewAutoresizingFlexibleWidth | UIViewAutoresizingFlexibleHeight;
	[parent addSubview:child];
}

- (void)viewDidLoad {
	[super viewDidLoad];
	self.view.backgroundColor = [UIColor colorNamed:@"LaunchBackground"];

	_gio = [[GioViewController alloc] initWithNibName:nil bundle:nil];
	[self addChildViewController:_gio];
	_treeView = [HanoiTreeView new];
	fill(self.view, _treeView);
	fill(_treeView, _gio.view);
	[_gio didMoveToParentViewController:self];
}

// Gio destroys its window when its view disappears, as it would under a
// full-screen share extension or when the scene is discarded. It is never told.
- (BOOL)shouldAutomaticallyForwardAppearanceMethods {
	return NO;
}

- (UIInterfaceOrientationMask)supportedInterfaceOrientations {
	return UIInterfaceOrientationMaskAll;
}

// Earlier SDKs lack layout regions.
#if __IPHONE_OS_VERSION_MAX_ALLOWED >= 260000
// iPadOS 26 puts a window's controls in its top corner, and the safe area makes no room for them.
- (void)viewDidLayoutSubviews {
	[super viewDidLayoutSubviews];
	if (self.traitCollection.userInterfaceIdiom != UIUserInterfaceIdiomPad) {
		return;
	}
	if (@available(iOS 26.0, *)) {
		UIViewLayoutRegion *belowControls = [UIViewLayoutRegion safeAreaLayoutRegionWithCornerAdaptation:UIViewLayoutRegionAdaptivityAxisVertical];
		CGFloat extra = [self.view edgeInsetsForLayoutRegion:belowControls].top - self.view.safeAreaInsets.top;
		if (extra != _gio.additionalSafeAreaInsets.top) {
			_gio.additionalSafeAreaInsets = UIEdgeInsetsMake(extra, 0, 0, 0);
			[self redraw];
		}
	}
}
#endif

// Gio draws when it is laid out.
- (void)redraw {
	[_gio.viewIfLoaded setNeedsLayout];
}

static NSString *localized(NSString *key) {
	return [NSBundle.mainBundle localizedStringForKey:key value:nil table:@"InfoPlist"];
}

- (void)showCannotDraw:(NSString *)cause {
	if (self.presentedViewController != nil) {
		return;
	}
	UIAlertController *alert = [UIAlertController alertControllerWithTitle:localized(@"CannotDraw")
	                                                               message:cause
	                                                        preferredStyle:UIAlertControllerStyleAlert];
	[alert addAction:[UIAlertAction actionWithTitle:localized(@"TryAgain") style:UIAlertActionStyleDefault handler:^(UIAlertAction *action) {
		[self redraw];
	}]];
	[self presentViewController:alert animated:YES completion:nil];
}

- (void)openLink:(NSURL *)link {
	// Gio holds the link until Go's main listens for it, so that must have been started.
	[self loadViewIfNeeded];
	NS_VALID_UNTIL_END_OF_SCOPE NSString *text = link.absoluteString;
	gio_onOpenURI((__bridge CFTypeRef)text);
}

#pragma mark Keys

// Gio's name for each key that it is handed, by UIKit's.
static NSDictionary<NSString *, NSString *> *keyNames(void) {
	return @{
		UIKeyInputLeftArrow: @"←",
		UIKeyInputRightArrow: @"→",
		UIKeyInputUpArrow: @"↑",
		UIKeyInputDownArrow: @"↓",
		UIKeyInputPageUp: @"⇞",
		UIKeyInputPageDown: @"⇟",
		UIKeyInputEscape: @"⎋",
		@" ": @"Space",
		@"\t": @"Tab",
		@"\r": @"⏎",
	};
}

- (BOOL)canBecomeFirstResponder {
	return YES;
}

- (void)viewDidAppear:(BOOL)animated {
	[super viewDidAppear:animated];
	[self becomeFirstResponder];
}

- (NSArray<UIKeyCommand *> *)keyCommands {
	if (self.presentedViewController != nil) {
		return nil;
	}
	NSMutableArray<UIKeyCommand *> *commands = [NSMutableArray new];
	for (NSString *input in keyNames()) {
		[commands addObject:[self commandFor:input with:0]];
	}
	[commands addObject:[self commandFor:@"\t" with:UIKeyModifierShift]];
	return commands;
}

- (UIKeyCommand *)commandFor:(NSString *)input with:(UIKeyModifierFlags)modifiers {
	UIKeyCommand *command = [UIKeyCommand keyCommandWithInput:input modifierFlags:modifiers action:@selector(pressKey:)];
	// Ahead of iOS's own focus, which would take the arrows. A text field needs Space, but not the keys that leave it.
	BOOL leavesField = [input isEqualToString:@"\t"] || [input isEqualToString:UIKeyInputEscape];
	command.wantsPriorityOverSystemBehavior = self.isFirstResponder || leavesField;
	return command;
}

- (void)pressKey:(UIKeyCommand *)command {
	gio_onKey((__bridge CFTypeRef)keyNames()[command.input], command.modifierFlags == UIKeyModifierShift);
}

// VoiceOver's two-finger scrub.
- (BOOL)accessibilityPerformEscape {
	gio_onKey((__bridge CFTypeRef)keyNames()[UIKeyInputEscape], 0);
	return YES;
}

#pragma mark Preferences

- (void)watchPrefs:(HanoiPrefsListener)listener {
	_listener = [listener copy];
	[NSNotificationCenter.defaultCenter addObserver:self
	                                       selector:@selector(motionDidChange:)
	                                           name:UIAccessibilityReduceMotionStatusDidChangeNotification
	                                         object:nil];
	[self reportPrefs];
}

- (void)motionDidChange:(NSNotification *)notification {
	[self reportPrefs];
}

- (void)traitCollectionDidChange:(UITraitCollection *)previous {
	[super traitCollectionDidChange:previous];
	[self reportPrefs];
	// Gio reads the text size when it draws.
	[self redraw];
}

// The language is the one that iOS has chosen from the bundle's. It needs no watching: iOS restarts the app when it changes.
- (void)reportPrefs {
	if (_listener != nil) {
		_listener(self.traitCollection.userInterfaceStyle == UIUserInterfaceStyleDark,
			UIAccessibilityIsReduceMotionEnabled(),
			NSBundle.mainBundle.preferredLocalizations.firstObject);
	}
}

#pragma mark Theme

- (void)setBackground:(UIColor *)color dark:(BOOL)dark {
	self.view.backgroundColor = color;
	_gio.overrideUserInterfaceStyle = dark ? UIUserInterfaceStyleDark : UIUserInterfaceStyleLight;
	[self setNeedsStatusBarAppearanceUpdate];
}

- (UIStatusBarStyle)preferredStatusBarStyle {
	switch (_gio.overrideUserInterfaceStyle) {
	case UIUserInterfaceStyleDark:
		return UIStatusBarStyleLightContent;
	case UIUserInterfaceStyleLight:
		return UIStatusBarStyleDarkContent;
	default:
		return UIStatusBarStyleDefault;
	}
}

#pragma mark Sharing

- (void)shareText:(NSString *)text {
	if (text == nil || self.presentedViewController != nil) {
		return;
	}
	UIActivityViewController *sheet = [[UIActivityViewController alloc] initWithActivityItems:@[text]
	                                                                    applicationActivities:nil];
	sheet.overrideUserInterfaceStyle = _gio.overrideUserInterfaceStyle;

	// On an iPad the sheet is a popover, and must have an anchor.
	UIPopoverPresentationController *popover = sheet.popoverPresentationController;
	CGRect bounds = self.view.bounds;
	popover.sourceView = self.view;
	popover.sourceRect = CGRectMake(CGRectGetMidX(bounds), CGRectGetMidY(bounds), 1, 1);
	popover.permittedArrowDirections = 0;

	[self presentViewController:sheet animated:YES completion:nil];
}

@end
